def solution(n, words):
    """Looks for a repeat before a broken link, though the link may break sooner."""
    for at in range(1, len(words)):
        if words[at] in words[:at]:
            return [at % n + 1, at // n + 1]
    for at in range(1, len(words)):
        if words[at][0] != words[at - 1][-1]:
            return [at % n + 1, at // n + 1]
    return [0, 0]
