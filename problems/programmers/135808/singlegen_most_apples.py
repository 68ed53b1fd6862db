"""The most apples."""

import json
import random

random.seed(1)
print(json.dumps(9))
print(json.dumps(7))
print(json.dumps(random.choices(range(1, 10), k=1_000_000)))
