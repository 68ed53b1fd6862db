from itertools import combinations


def solution(nums):
    """Tries every choice of half of them."""
    return max(len(set(chosen)) for chosen in combinations(nums, len(nums) // 2))
