def solution(n):
    """Recurses without remembering any answer."""
    if n <= 2:
        return n
    return (solution(n - 1) + solution(n - 2)) % 1_000_000_007
