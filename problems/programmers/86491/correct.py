def solution(sizes):
    """Every card is turned so that its longer side lies the same way."""
    return max(map(max, sizes)) * max(map(min, sizes))
