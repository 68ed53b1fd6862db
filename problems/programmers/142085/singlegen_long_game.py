"""The most rounds, nearly all of which are survived."""

import json
import random

random.seed(1)
print(json.dumps(10**9))
print(json.dumps(100_000))
print(json.dumps(random.choices(range(1, 2601), k=1_000_000)))
