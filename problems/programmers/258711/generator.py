"""A few graphs of each shape. The nodes' numbers sometimes have gaps."""

import json
import random
import sys
from itertools import pairwise

random.seed(int(sys.argv[1]))
edges = []
count = 1  # node 0 is the added one
for _ in range(random.randint(2, random.choice([2, 4, 12]))):
    shape = random.choice(["doughnut", "bar", "eight"])
    size = random.randint(1, 3)
    nodes = list(range(count, count + (2 * size + 1 if shape == "eight" else size)))
    count += len(nodes)
    walk = list(nodes)
    if shape == "eight":
        walk.insert(size + 1, nodes[0])
    if shape != "bar":
        walk.append(nodes[0])
    edges += [(0, random.choice(nodes)), *pairwise(walk)]
numbers = random.sample(range(1, count + 1 + random.choice([0, 0, 3])), count)
random.shuffle(edges)
print(json.dumps([[numbers[a], numbers[b]] for a, b in edges]))
