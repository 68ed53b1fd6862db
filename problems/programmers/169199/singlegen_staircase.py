"""A diagonal corridor, in which every slide is one cell long."""

import json

board = [["." if c - r in (0, 1) else "D" for c in range(100)] for r in range(100)]
board[0][0], board[-1][-1] = "R", "G"
print(json.dumps(["".join(row) for row in board]))
