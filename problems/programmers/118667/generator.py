"""Two runs with the same sum, cut into queues somewhere else."""

import json
import random
import sys
from itertools import pairwise

random.seed(int(sys.argv[1]))
size = random.choice([2, 3, 4, 5, 8, 50])
half = random.randint(2 * size, 8 * size)
first = random.randint(1, size)
ring = []
for count in first, 2 * size - first:
    cuts = [0, *sorted(random.sample(range(1, half), count - 1)), half]
    ring += [b - a for a, b in pairwise(cuts)]
turn = random.randrange(2 * size)
scale = random.choice([1, 1, 10**9 // max(ring)])
ring = [number * scale for number in ring[turn:] + ring[:turn]]
print(json.dumps(ring[:size]))
print(json.dumps(ring[size:]))
