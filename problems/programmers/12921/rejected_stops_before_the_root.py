import math


def solution(n):
    """Stops the sieve short of the square root, and so leaves a prime's square."""
    numbers = set(range(2, n + 1))
    for number in range(2, math.isqrt(n)):
        numbers -= set(range(2 * number, n + 1, number))
    return len(numbers)
