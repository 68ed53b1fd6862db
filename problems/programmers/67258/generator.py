"""A few kinds, some rare, so that several stretches compete."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
names = ["RUBY", "OPAL", "JADE", "ONYX", "PEARL", "TOPAZ"][: random.randint(2, 6)]
weights = [random.randint(1, 5) for _ in names]
count = random.randint(3, random.choice([8, 15, 200]))
print(json.dumps(random.choices(names, weights, k=count)))
