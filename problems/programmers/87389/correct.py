import math


def solution(n):
    """The answer is the least divisor of n - 1 above 1."""
    for x in range(2, math.isqrt(n) + 1):
        if n % x == 1:
            return x
    return n - 1
