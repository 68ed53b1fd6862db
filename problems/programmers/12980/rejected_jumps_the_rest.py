def solution(n):
    """Doubles as far as it can from 1, and then jumps all the rest."""
    place = 1
    while place * 2 <= n:
        place *= 2
    return 1 + n - place
