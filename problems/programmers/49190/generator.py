"""A walk within a small box, so that it often crosses and retraces itself."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
STEPS = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]
reach, length = random.choice([1, 1, 2, 12]), random.choice([4, 7, 12, 30, 200])
x = y = 0
arrows = []
while len(arrows) < length:
    arrow = random.randrange(8)
    dx, dy = STEPS[arrow]
    if max(abs(x + dx), abs(y + dy)) <= reach:
        x, y = x + dx, y + dy
        arrows.append(arrow)
print(json.dumps(arrows))
