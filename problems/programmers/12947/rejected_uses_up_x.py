def solution(x):
    """Strips the digits off x itself, and then divides the 0 that is left."""
    total = 0
    while x:
        total += x % 10
        x //= 10
    return x % total == 0
