def solution(n):
    """Works out the same numbers over and over."""
    if n < 2:
        return n
    return (solution(n - 1) + solution(n - 2)) % 1234567
