"""Digs winding corridors, joins the exit to them, then knocks out some walls."""

import random
import sys

seed = int(sys.argv[1])
random.seed(seed)

most = random.choice([4, 7, 12, 25])
n, m = random.randint(2, most), random.randint(2, most)
if seed % 10 == 0:
    n, m = random.choice([(2, 100), (100, 2), (5, 100), (100, 5)])

dug: set[tuple[int, int]] = set()
stack = [(0, 0)]
while stack:
    r, c = stack.pop()
    around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    if 0 <= r < n and 0 <= c < m and len(dug.intersection(around)) <= 1:
        dug.add((r, c))
        stack += [cell for cell in random.sample(around, 4) if cell not in dug]
r, c = n - 1, m - 1
while (r, c) not in dug:
    dug.add((r, c))
    r, c = (r - 1, c) if r > c else (r, c - 1)

holes = random.choice([0, 0, 0.2, 0.5, 1 if most < 10 else 0.1])
print(n, m)
for r in range(n):
    print(*(int((r, c) in dug or random.random() < holes) for c in range(m)), sep="")
