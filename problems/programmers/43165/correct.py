from collections import Counter


def solution(numbers, target):
    """Counts the ways to reach each total, one number at a time."""
    ways = Counter({0: 1})
    for number in numbers:
        after = Counter()
        for total, count in ways.items():
            after[total + number] += count
            after[total - number] += count
        ways = after
    return ways[target]
