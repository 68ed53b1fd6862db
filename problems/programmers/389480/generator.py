"""Limits that make the two thieves share the items."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(2, random.choice([5, 8, 16]))
print(json.dumps([[random.randint(1, 3), random.randint(1, 3)] for _ in range(count)]))
print(json.dumps(random.randint(count // 2, 2 * count)))
print(json.dumps(random.randint(count // 2, 2 * count)))
