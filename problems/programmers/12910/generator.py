"""A divisor small enough to divide several of the numbers."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
size = random.choice([1, 2, 4, 8, 30, 200])
print(json.dumps(random.sample(range(1, 30 * size), size)))
print(json.dumps(random.randint(1, 6)))
