"""One corridor that crosses the largest map fifty times."""

import json

maps = [[1] * 100 for _ in range(100)]
for r in range(1, 100, 2):
    gap = 99 if r % 4 == 1 else 0
    maps[r] = [int(c == gap) for c in range(100)]
maps[-1][-1] = 1
print(json.dumps(maps))
