import json
import random

random.seed(1)
board = [random.choices(".D", [6, 1], k=100) for _ in range(100)]
board[0][0], board[-1][-1] = "R", "G"
print(json.dumps(["".join(row) for row in board]))
