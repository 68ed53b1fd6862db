from itertools import combinations


def solution(nums):
    """Counts each prime once, though several triples may add up to it."""
    totals = set(map(sum, combinations(nums, 3)))
    return sum(all(total % d for d in range(2, total)) for total in totals)
