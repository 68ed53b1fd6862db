"""The most roads, with a K that many different routes stay within."""

import json
import random

random.seed(1)
towns = range(1, 51)
hours = random.sample(range(1, 10_001), 2000)
print(json.dumps(50))
print(json.dumps([[*random.sample(towns, 2), c] for c in hours]))
print(json.dumps(500_000))
