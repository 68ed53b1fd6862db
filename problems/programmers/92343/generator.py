"""A binary tree with its nodes numbered at random."""

import json
import math
import random
import sys

random.seed(int(sys.argv[1]))
size = random.choice([2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 14, 17, 17])
nodes = [0, *random.sample(range(1, size), size - 1)]
orders = math.inf
while orders > 50_000:
    edges, places = [], [0, 0]
    reach = random.randint(2, 8)
    for node in nodes[1:]:
        parent = places.pop(-random.randint(1, min(reach, len(places))))
        edges.append([parent, node])
        places += [node, node]
    below = [1] * size
    for parent, child in reversed(edges):
        below[parent] += below[child]
    # This many orders visit every parent before its children.
    orders = math.factorial(size) // math.prod(below)
random.shuffle(edges)
wolves = random.choice([0.3, 0.45, 0.6])
info = [0] + [int(random.random() < wolves) for _ in range(size - 1)]
info[nodes[1]] = int(random.random() < 0.15)
print(json.dumps(info))
print(json.dumps(edges))
