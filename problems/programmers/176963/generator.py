"""Photos of listed people and strangers, whose names hold each other."""

import json
import random
import sys
from itertools import product

random.seed(int(sys.argv[1]))
names = ["".join(name) for size in (3, 4, 5) for name in product("ab", repeat=size)]
people = random.sample(names, random.choice([4, 5, 8, 30]))
name = random.sample(people, random.randint(3, len(people)))
sizes = [random.randint(1, len(people)) for _ in range(random.randint(3, 6))]
print(json.dumps(name))
print(json.dumps([random.randint(1, 100) for _ in name]))
print(json.dumps([random.sample(people, size) for size in sizes]))
