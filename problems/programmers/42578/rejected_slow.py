import math
from collections import Counter
from itertools import combinations


def solution(clothes):
    """Goes through every set of kinds, and thirty kinds have a billion."""
    counts = Counter(kind for _, kind in clothes).values()
    outfits = 0
    for size in range(1, len(counts) + 1):
        outfits += sum(map(math.prod, combinations(counts, size)))
    return outfits
