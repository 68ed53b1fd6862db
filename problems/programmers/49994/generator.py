"""Straight runs, which reach the walls and corners far sooner than single steps."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
runs = random.choices("UDRL", k=random.choice([2, 4, 8, 30, 150]))
dirs = "".join(letter * random.randint(1, 8) for letter in runs)
print(json.dumps(dirs[:500]))
