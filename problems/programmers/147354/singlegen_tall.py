"""The most rows, with ties in the column that they are sorted by."""

import json
import random

random.seed(1)
values = range(1, 1_000_001)
keys = random.sample(values, 2500)
data = [[key, random.randint(1, 50), *random.choices(values, k=98)] for key in keys]
for argument in data, 2, 1, 2500:
    print(json.dumps(argument))
