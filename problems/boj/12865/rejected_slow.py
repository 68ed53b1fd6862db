"""Tries every subset that fits."""


def best(i: int, room: int) -> int:
    fits = (j for j in range(i, n) if items[j][0] <= room)
    return max((items[j][1] + best(j + 1, room - items[j][0]) for j in fits), default=0)


n, capacity = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
print(best(0, capacity))
