"""Random walls, drawn again until a way is left."""

import json
import random
import sys
from itertools import product

random.seed(int(sys.argv[1]))
size = random.choice([3, 4, 5, 6, 7, 8, 10, 12, 16, 25])
share = random.choice([0.2, 0.3, 0.35])
reached = []
while (size - 1, size - 1) not in reached:
    board = [[int(random.random() < share) for _ in range(size)] for _ in range(size)]
    board[0][0] = 0
    left = {(r, c) for r, c in product(range(size), repeat=2) if not board[r][c]}
    reached = [(0, 0)]
    for r, c in reached:
        beside = left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        left -= beside
        reached.extend(beside)
print(json.dumps(board))
