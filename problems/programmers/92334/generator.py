"""Names that hold each other, and a k that some of them reach."""

import json
import random
import sys
from itertools import product

random.seed(int(sys.argv[1]))
names = ["".join(name) for size in (1, 2, 3, 4) for name in product("ab", repeat=size)]
users = random.sample(names, random.choice([2, 3, 4, 5, 8, 20]))
count = random.randint(1, len(users) ** 2 // 2 + 2)
report = [" ".join(random.sample(users, 2)) for _ in range(count)]
print(json.dumps(users))
print(json.dumps(report))
print(json.dumps(random.randint(1, count // len(users) + 1)))
