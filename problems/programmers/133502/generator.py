"""Burgers inside burgers, some of which share a bun, among a few stray layers."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
ingredient = []
for _ in range(random.randint(2, random.choice([4, 8, 50]))):
    at = random.randint(0, len(ingredient))
    stray = [random.randint(1, 3)]
    ingredient[at:at] = random.choice([[1, 2, 3, 1], [1, 2, 3, 1], [1, 2, 3], stray])
print(json.dumps(ingredient))
