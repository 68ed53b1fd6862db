"""One road that crosses the largest board thirteen times."""

import json

board = [[0] * 25 for _ in range(25)]
for r in range(1, 25, 2):
    gap = 24 if r % 4 == 1 else 0
    board[r] = [int(c != gap) for c in range(25)]
print(json.dumps(board))
