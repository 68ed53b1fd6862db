import math


def solution(n):
    is_prime = [False, False] + [True] * (n - 1)
    for number in range(2, math.isqrt(n) + 1):
        if is_prime[number]:
            for multiple in range(number * number, n + 1, number):
                is_prime[multiple] = False
    return sum(is_prime)
