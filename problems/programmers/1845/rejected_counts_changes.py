from itertools import pairwise


def solution(nums):
    """Counts a new kind at each change of number, without sorting first."""
    kinds = 1 + sum(a != b for a, b in pairwise(nums))
    return min(kinds, len(nums) // 2)
