def solution(n):
    """Reverses the digits without sorting them."""
    return int(str(n)[::-1])
