"""The longest array, of which about half is kept."""

import json
import random

random.seed(1)
print(json.dumps(random.sample(range(1, 1_000_001), 10_000)))
print(json.dumps(2))
