def solution(sequence, k):
    best = [0, len(sequence)]
    start = total = 0
    for end, number in enumerate(sequence):
        total += number
        while total > k:
            total -= sequence[start]
            start += 1
        if total == k and end - start < best[1] - best[0]:
            best = [start, end]
    return best
