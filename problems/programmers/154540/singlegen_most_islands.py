"""The largest map, chequered so that every cell of land is an island."""

import json
import random

random.seed(1)
maps = []
for r in range(100):
    cells = ["X" if (r + c) % 2 else random.choice("123456789") for c in range(100)]
    maps.append("".join(cells))
print(json.dumps(maps))
