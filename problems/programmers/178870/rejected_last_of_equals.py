def solution(sequence, k):
    """Of several shortest stretches, keeps the last."""
    start = total = 0
    for end, number in enumerate(sequence):
        total += number
        while total > k:
            total -= sequence[start]
            start += 1
        if total == k:
            best = [start, end]
    return best
