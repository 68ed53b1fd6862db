from collections import Counter


def solution(s):
    """Checks only that each letter comes an even number of times."""
    return int(all(count % 2 == 0 for count in Counter(s).values()))
