"""A route between every two places."""

import json
import random
from itertools import combinations

random.seed(1)
n = 200
fares = [
    [c, d, random.randint(1, 100_000)] for c, d in combinations(range(1, n + 1), 2)
]
for argument in n, 7, 50, 120, fares:
    print(json.dumps(argument))
