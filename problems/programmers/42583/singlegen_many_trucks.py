"""The most trucks, light enough for many to cross together."""

import json
import random

random.seed(1)
print(json.dumps(300))
print(json.dumps(10_000))
print(json.dumps([random.randint(1, 100) for _ in range(10_000)]))
