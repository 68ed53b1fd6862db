"""The longest cake, with every kind of topping."""

import json
import random

random.seed(1)
print(json.dumps(random.choices(range(1, 10_001), k=1_000_000)))
