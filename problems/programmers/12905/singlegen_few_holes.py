"""The largest board, with a 0 here and there."""

import json
import random

random.seed(1)
board = [[1] * 1000 for _ in range(1000)]
for _ in range(2000):
    board[random.randrange(1000)][random.randrange(1000)] = 0
print(json.dumps(board))
