from itertools import permutations
from math import isqrt


def is_prime(number):
    if number % 2 == 0:
        return number == 2
    return number > 1 and all(number % d for d in range(3, isqrt(number) + 1, 2))


def solution(numbers):
    """A set counts each number once, however many orders of the digits spell it."""
    made = set()
    for length in range(1, len(numbers) + 1):
        made.update(int("".join(digits)) for digits in permutations(numbers, length))
    return sum(map(is_prime, made))
