"""The most turns, each of a border near the edge of the largest table."""

import json
import random

random.seed(1)
low, high = range(1, 21), range(81, 101)
queries = [random.choices(low, k=2) + random.choices(high, k=2) for _ in range(10_000)]
print(json.dumps(100))
print(json.dumps(100))
print(json.dumps(queries))
