"""An order that can be loaded whole, often with two boxes swapped."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
size = random.choice([3, 4, 5, 6, 8, 12, 30, 200])
aside, order = [], []
for box in range(1, size + 1):
    aside.append(box)
    while aside and random.random() < 0.5:
        order.append(aside.pop())
order += reversed(aside)
if random.random() < 0.6:
    a, b = random.sample(range(size), 2)
    order[a], order[b] = order[b], order[a]
print(json.dumps(order))
