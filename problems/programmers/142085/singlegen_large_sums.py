"""Rounds that add up to far more than an int holds."""

import json
import random

random.seed(1)
print(json.dumps(10**9))
print(json.dumps(50_000))
print(json.dumps(random.choices(range(900_000, 1_000_001), k=100_000)))
