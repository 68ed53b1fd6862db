import math


def solution(n):
    """Adds divisors in pairs, and so adds a square's root twice."""
    return sum(d + n // d for d in range(1, math.isqrt(n) + 1) if n % d == 0)
