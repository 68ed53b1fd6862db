"""The most people at the most desks."""

import json
import random

random.seed(1)
print(json.dumps(10**9))
print(json.dumps(random.sample(range(1, 10**6), 100_000)))
