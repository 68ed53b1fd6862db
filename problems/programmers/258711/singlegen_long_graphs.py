"""One long graph of each shape, too deep for careless recursion."""

import json
import random
from itertools import pairwise

random.seed(1)
bar = range(2, 20_000)
doughnut = [*range(20_000, 40_000), 20_000]
eight = [*range(40_000, 50_000), 40_000, *range(50_000, 59_999), 40_000]
edges = []
for walk in bar, doughnut, eight:
    edges += [(1, walk[1]), *pairwise(walk)]
random.shuffle(edges)
print(json.dumps(edges))
