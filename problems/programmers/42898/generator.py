"""Few puddles for the grid's size, so that a path is usually left."""

import json
import random
import sys
from itertools import product

random.seed(int(sys.argv[1]))
most = random.choice([4, 6, 10, 40])
m, n = random.randint(2, most), random.randint(2, most)
cells = list(product(range(1, m + 1), range(1, n + 1)))[1:-1]
puddles = random.sample(cells, random.randint(0, min(10, m * n // 4)))
print(json.dumps(m))
print(json.dumps(n))
print(json.dumps(puddles))
