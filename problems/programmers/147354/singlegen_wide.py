"""The most columns, sorted by the last."""

import json
import random

random.seed(1)
values = range(1, 1_000_001)
data = [[key, *random.choices(values, k=499)] for key in random.sample(values, 400)]
for argument in data, 500, 3, 399:
    print(json.dumps(argument))
