"""Rocks spread over the whole way, however long it is."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
distance = random.randint(2, random.choice([12, 30, 100, 10**4, 10**9]))
count = random.randint(1, min(distance - 1, random.choice([4, 8, 100])))
print(json.dumps(distance))
print(json.dumps(random.sample(range(1, distance), count)))
print(json.dumps(random.randint(1, count)))
