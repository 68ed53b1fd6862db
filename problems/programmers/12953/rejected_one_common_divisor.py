import math


def solution(arr):
    """Divides out only what all the numbers share, and not what some of them do."""
    shared = math.gcd(*arr)
    return shared * math.prod(number // shared for number in arr)
