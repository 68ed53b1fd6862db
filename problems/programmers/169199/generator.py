"""Few obstacles, and a goal where some random slides end, so that it can be reached."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
rows, columns = (random.randint(3, random.choice([6, 10, 20])) for _ in range(2))
board = [random.choices(".D", [5, 1], k=columns) for _ in range(rows)]
r, c = start = random.randrange(rows), random.randrange(columns)
board[r][c] = "R"
goal = (r + 1) % rows, c
seen = {start}
for down, right in random.choices([(1, 0), (-1, 0), (0, 1), (0, -1)], k=60):
    while 0 <= r + down < rows and 0 <= c + right < columns:
        if board[r + down][c + right] == "D":
            break
        r, c = r + down, c + right
    if (r, c) not in seen:
        goal = r, c
        seen.add(goal)
board[goal[0]][goal[1]] = "G"
print(json.dumps(["".join(row) for row in board]))
