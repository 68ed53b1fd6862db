"""Label each vertex with its component; an edge between two labels merges them."""

import sys

n, m = map(int, sys.stdin.readline().split())
label = list(range(n + 1))
for _ in range(m):
    u, v = map(int, sys.stdin.readline().split())
    old, new = label[u], label[v]
    if old != new:  # at most n - 1 times
        label = [new if each == old else each for each in label]
print(len(set(label[1:])))
