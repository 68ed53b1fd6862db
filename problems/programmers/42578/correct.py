import math
from collections import Counter


def solution(clothes):
    """Each kind gives one of its items or none, but something must be worn."""
    counts = Counter(kind for _, kind in clothes)
    return math.prod(count + 1 for count in counts.values()) - 1
