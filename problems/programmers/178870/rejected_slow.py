def solution(sequence, k):
    """Adds up from every start again."""
    found = []
    for start in range(len(sequence)):
        total = 0
        for end in range(start, len(sequence)):
            total += sequence[end]
            if total == k:
                found.append((end - start, [start, end]))
            if total >= k:
                break
    return min(found)[1]
