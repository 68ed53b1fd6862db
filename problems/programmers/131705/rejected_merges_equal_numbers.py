from itertools import combinations


def solution(number):
    """Counts trios with the same numbers once, though the students differ."""
    return len({three for three in combinations(sorted(number), 3) if sum(three) == 0})
