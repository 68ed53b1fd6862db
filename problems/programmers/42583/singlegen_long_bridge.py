"""The longest bridge, with trucks so heavy that it is nearly empty."""

import json
import random

random.seed(1)
print(json.dumps(10_000))
print(json.dumps(10_000))
print(json.dumps([random.randint(3000, 10_000) for _ in range(90)]))
