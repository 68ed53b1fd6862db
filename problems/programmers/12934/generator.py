"""Squares and their neighbours. A random number is almost never a square."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
root = random.randint(2, 7 * 10 ** random.randint(0, 5))
print(json.dumps(root * root + random.choice([-1, 0, 0, 0, 1])))
