from itertools import accumulate


def solution(d, budget):
    return sum(spent <= budget for spent in accumulate(sorted(d)))
