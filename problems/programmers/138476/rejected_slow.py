def solution(k, tangerine):
    """Goes through all the tangerines to count each size."""
    counts = sorted(tangerine.count(size) for size in set(tangerine))
    kinds = 0
    while k > 0:
        k -= counts.pop()
        kinds += 1
    return kinds
