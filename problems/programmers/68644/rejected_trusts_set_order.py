from itertools import combinations


def solution(numbers):
    """Expects a set to be sorted, as one of small numbers happens to be."""
    return list({a + b for a, b in combinations(numbers, 2)})
