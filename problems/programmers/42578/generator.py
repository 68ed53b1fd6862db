"""Few kinds, each with several items."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
kinds = ["hat", "top", "top_coat", "face", "shoes", "bag"][: random.randint(1, 6)]
names = [a + b for a in "abcdef" for b in "uvwxyz"]
worn = random.sample(names, random.randint(2, random.choice([8, 30])))
print(json.dumps([[name, random.choice(kinds)] for name in worn]))
