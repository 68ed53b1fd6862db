"""Tests long enough for every pattern to repeat, and short enough for close scores."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
print(json.dumps(random.choices(range(1, 6), k=random.randint(6, 45))))
