from itertools import combinations


def solution(numbers):
    """Pairs are of places, so a number that appears twice may be doubled."""
    return sorted({a + b for a, b in combinations(numbers, 2)})
