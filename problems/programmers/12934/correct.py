from math import isqrt


def solution(n):
    """The integer square root is exact, however large n is."""
    root = isqrt(n)
    return (root + 1) ** 2 if root * root == n else -1
