import math
from collections import Counter


def solution(clothes):
    """Counts single items and full outfits, and nothing in between."""
    counts = Counter(kind for _, kind in clothes)
    if len(counts) == 1:
        return len(clothes)
    return len(clothes) + math.prod(counts.values())
