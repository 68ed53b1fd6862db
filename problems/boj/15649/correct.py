"""permutations gives the sequences of a sorted pool in dictionary order."""

from itertools import permutations

n, m = map(int, input().split())
print("\n".join(map(" ".join, permutations("12345678"[:n], m))))
