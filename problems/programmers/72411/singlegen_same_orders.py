"""Everybody orders the same ten dishes, so every set of them is a course."""

import json
import random

random.seed(1)
orders = ["".join(random.sample("QRSTUVWXYZ", 10)) for _ in range(20)]
print(json.dumps(orders))
print(json.dumps(list(range(2, 11))))
