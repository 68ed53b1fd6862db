"""The most holes and pieces that the largest grids can hold."""

import json

grid = [[(r + c) % 2 for c in range(50)] for r in range(50)]
print(json.dumps(grid))
print(json.dumps(grid))
