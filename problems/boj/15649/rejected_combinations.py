"""Prints only the sequences that rise."""

from itertools import combinations

n, m = map(int, input().split())
for sequence in combinations(range(1, n + 1), m):
    print(*sequence)
