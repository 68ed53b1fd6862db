"""Tries every colouring, and there are twice as many with each house."""

import sys

sys.setrecursionlimit(10_000)
houses = [list(map(int, input().split())) for _ in range(int(input()))]


def cheapest(at: int, last: int) -> int:
    if at == len(houses):
        return 0
    return min(houses[at][c] + cheapest(at + 1, c) for c in range(3) if c != last)


print(cheapest(0, -1))
