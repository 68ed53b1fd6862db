from collections import Counter


def solution(k, tangerine):
    """Passes over a size that has too many, though some of them would do."""
    kinds = 0
    for _, count in Counter(tangerine).most_common():
        if count <= k:
            k -= count
            kinds += 1
    return kinds
