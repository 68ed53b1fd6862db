"""The most gems, of so many kinds that the shortest stretch is long."""

import json
import random

random.seed(1)
names = ["".join(random.choices("ABCDEFGH", k=10)) for _ in range(1000)]
print(json.dumps(random.choices(names, k=100_000)))
