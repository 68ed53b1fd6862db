"""Rooms that one pair of people decides. A random room is nearly always unsafe."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
CELLS = [(r, c) for r in range(5) for c in range(5)]
places = []
for _ in range(5):
    partitions = random.choice([0.2, 0.5, 0.8])
    weights = [partitions, 1 - partitions]
    room = [random.choices("XO", weights, k=5) for _ in range(5)]
    r, c = random.choice(CELLS)
    distance = random.choice([1, 2, 2, 2, 2, 3])
    near = [(y, x) for y, x in CELLS if abs(y - r) + abs(x - c) == distance]
    others = random.sample(CELLS, random.choice([0, 0, 1, 3]))
    for y, x in [(r, c), random.choice(near), *others]:
        room[y][x] = "P"
    places.append(["".join(row) for row in room])
print(json.dumps(places))
