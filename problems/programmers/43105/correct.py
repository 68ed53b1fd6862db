def solution(triangle):
    """From the bottom up, each cell adds the better of the two below it."""
    best = triangle[-1]
    for row in reversed(triangle[:-1]):
        best = [value + max(best[at], best[at + 1]) for at, value in enumerate(row)]
    return best[0]
