"""The most photos, each full of people who are nearly all listed."""

import json
import random
from itertools import product

random.seed(1)
people = random.sample(["".join(name) for name in product("abc", repeat=7)], 110)
print(json.dumps(people[:100]))
print(json.dumps([random.randint(90, 100) for _ in range(100)]))
print(json.dumps([random.sample(people, 100) for _ in range(100)]))
