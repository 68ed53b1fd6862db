def solution(A, B):
    """Pairs the sorted teams off, and never gives a game away."""
    return sum(b > a for a, b in zip(sorted(A), sorted(B), strict=True))
