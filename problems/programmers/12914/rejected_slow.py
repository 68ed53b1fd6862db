def solution(n):
    """Counts the ways one at a time."""
    if n < 3:
        return n
    return (solution(n - 1) + solution(n - 2)) % 1234567
