def solution(number, k):
    """Scans all the candidates for each digit of the answer."""
    kept, start = [], 0
    for end in range(k + 1, len(number) + 1):
        best = start
        for at in range(start, end):
            if number[at] > number[best]:
                best = at
        kept.append(number[best])
        start = best + 1
    return "".join(kept)
