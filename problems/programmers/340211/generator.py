"""A small floor, so that robots meet. It lies in the first or the last corner."""

import itertools
import json
import random
import sys

random.seed(int(sys.argv[1]))
size = random.choice([2, 3, 5, 10])
first = random.choice([1, 1, 101 - size])
cells = list(itertools.product(range(first, first + size), repeat=2))
n, m = random.randint(2, size + 2), random.randint(2, 5)
routes = []
for _ in range(random.randint(2, random.choice([3, 10]))):
    turns = itertools.accumulate(random.choices(range(1, n), k=m))
    start = random.randrange(n)
    routes.append([1 + (start + turn) % n for turn in turns])
print(json.dumps(random.sample(cells, n)))
print(json.dumps(routes))
