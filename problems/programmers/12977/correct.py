import math
from collections import Counter
from itertools import combinations


def is_prime(number):
    return all(number % divisor for divisor in range(2, math.isqrt(number) + 1))


def solution(nums):
    totals = Counter(map(sum, combinations(nums, 3)))
    return sum(count for total, count in totals.items() if is_prime(total))
