"""Both grids draw on a few shapes, turned and sometimes mirrored."""

import json
import random
import sys
from itertools import product

random.seed(int(sys.argv[1]))
size = random.choice([3, 4, 5, 6, 7, 8, 10, 14])
if int(sys.argv[1]) % 25 == 0:
    size = 50


def around(r, c):
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def grow():
    cells = {(0, 0)}
    area = random.randint(1, 6)
    while len(cells) < area:
        cells.add(random.choice(around(*random.choice(sorted(cells)))))
    return cells


def scatter(shapes, mark):
    free = set(product(range(size), repeat=2))
    grid = [[1 - mark] * size for _ in range(size)]
    tries = size * size // 2
    while tries > 0 or len(free) == size * size:
        tries -= 1
        cells = random.choice(shapes) if tries > -20 else [(0, 0)]
        for _ in range(random.randrange(4)):
            cells = [(c, -r) for r, c in cells]
        y, x, mirror = (
            random.randrange(size),
            random.randrange(size),
            random.choice([1, -1]),
        )
        cells = [(y + r, x + c * mirror) for r, c in cells]
        if free.issuperset(cells):
            for r, c in cells:
                grid[r][c] = mark
                free.difference_update([(r, c), *around(r, c)])
    return grid


shapes = [grow() for _ in range(size)]
print(json.dumps(scatter(shapes, 0)))
print(json.dumps(scatter(shapes, 1)))
