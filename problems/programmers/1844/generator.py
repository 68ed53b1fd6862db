"""Walls with one gap each, so that the way winds. Random cells seldom leave one."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
rows, columns = random.randint(2, 9), random.randint(2, 9)
maps = [[int(random.random() > 0.08) for _ in range(columns)] for _ in range(rows)]
for r in range(1, rows - 1, 2):
    gap = random.randrange(columns)
    maps[r] = [int(c == gap) for c in range(columns)]
if random.random() < 0.5:
    maps = [list(column) for column in zip(*maps, strict=True)]
maps[0][0] = maps[-1][-1] = 1
print(json.dumps(maps))
