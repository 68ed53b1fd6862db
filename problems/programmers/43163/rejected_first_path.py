def solution(begin, target, words):
    """Searches depth first, and takes the first path for the shortest."""
    seen = set()
    stack = [(begin, 0)]
    while stack:
        word, steps = stack.pop()
        if word == target:
            return steps
        for other in words:
            changes = sum(a != b for a, b in zip(word, other, strict=True))
            if changes == 1 and other not in seen:
                seen.add(other)
                stack.append((other, steps + 1))
    return 0
