"""Graphs from empty to complete, with edges in any order and either direction."""

import random
import sys

seed = int(sys.argv[1])
random.seed(seed)

n = seed if seed <= 3 else random.randint(4, random.choice([7, 10, 15, 60]))
pairs = [(u, v) for u in range(1, n + 1) for v in range(1, u)]
m = random.choice([0, len(pairs)]) if seed % 10 == 0 else random.randint(n // 3, n + 2)
edges = random.sample(pairs, min(m, len(pairs)))
print(n, len(edges))
for edge in edges:
    print(*random.sample(edge, 2))
