import math


def solution(n):
    """Stops before the square root of n - 1, which may be the answer."""
    for x in range(2, math.isqrt(n - 1)):
        if n % x == 1:
            return x
    return n - 1
