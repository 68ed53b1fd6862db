"""The most and longest orders, from the whole alphabet."""

import json
import random
from string import ascii_uppercase

random.seed(1)
orders = ["".join(random.sample(ascii_uppercase, 10)) for _ in range(20)]
print(json.dumps(orders))
print(json.dumps(list(range(2, 11))))
