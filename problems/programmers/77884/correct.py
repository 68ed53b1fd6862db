import math


def solution(left, right):
    """Only a square has an odd number of divisors."""
    return sum(-x if math.isqrt(x) ** 2 == x else x for x in range(left, right + 1))
