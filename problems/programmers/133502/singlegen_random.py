"""The most layers, in no order."""

import json
import random

random.seed(1)
print(json.dumps(random.choices([1, 2, 3], k=1_000_000)))
