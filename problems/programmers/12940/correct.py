import math


def solution(n, m):
    return [math.gcd(n, m), math.lcm(n, m)]
