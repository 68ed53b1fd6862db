"""Short stretches, often at the start or the end of a row."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, random.choice([4, 8, 8, 30, 300]))
if int(sys.argv[1]) % 20 == 0:
    n = random.randint(70_000, 100_000)
column = random.choice([0, n - 1, random.randrange(n)])
left = random.randrange(n) * n + column
right = min(n * n - 1, left + random.randint(0, min(3 * n, 100)))
print(json.dumps(n))
print(json.dumps(left))
print(json.dumps(right))
