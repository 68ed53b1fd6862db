"""Many numbers in no order."""

import json
import random

random.seed(1)
print(json.dumps(random.choices(range(1, 1_000_001), k=100_000)))
