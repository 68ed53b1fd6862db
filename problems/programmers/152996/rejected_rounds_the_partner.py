import math
from collections import Counter


def solution(weights):
    """Rounds the partner's weight down, and so pairs 101 with 151."""
    counts = Counter(weights)
    pairs = 0
    for weight, count in counts.items():
        pairs += math.comb(count, 2)
        for near, far in (2, 3), (2, 4), (3, 4):
            pairs += count * counts[weight * far // near]
    return pairs
