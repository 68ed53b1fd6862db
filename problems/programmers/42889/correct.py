from collections import Counter
from fractions import Fraction


def solution(N, stages):
    stuck = Counter(stages)
    reached = len(stages)
    rates = {}
    for stage in range(1, N + 1):
        rates[stage] = Fraction(stuck[stage], reached) if reached else 0
        reached -= stuck[stage]
    return sorted(rates, key=rates.get, reverse=True)
