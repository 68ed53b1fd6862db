from itertools import accumulate


def solution(elements):
    size = len(elements)
    ring = elements * 2
    sums = set()
    for start in range(size):
        sums.update(accumulate(ring[start : start + size]))
    return len(sums)
