"""The longest wall, with a third of it bare."""

import json
import random

random.seed(1)
print(json.dumps(100_000))
print(json.dumps(7))
print(json.dumps(sorted(random.sample(range(1, 100_001), 33_000))))
