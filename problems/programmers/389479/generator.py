"""Hours that need a few servers each, or none."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
m = random.randint(1, random.choice([3, 10, 150]))
players = [random.randint(0, m * random.choice([1, 3, 6])) for _ in range(24)]
print(json.dumps(players))
print(m)
print(random.randint(1, random.choice([5, 24])))
