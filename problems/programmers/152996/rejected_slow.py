from itertools import combinations


def solution(weights):
    """Tries every pair of people."""
    pairs = combinations(sorted(weights), 2)
    return sum(b in (a, 2 * a) or 2 * b == 3 * a or 3 * b == 4 * a for a, b in pairs)
