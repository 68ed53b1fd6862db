"""The most rocks on the longest way, of which half are removed."""

import json
import random

random.seed(1)
print(json.dumps(10**9))
print(json.dumps(random.sample(range(1, 10**9), 50_000)))
print(json.dumps(25_000))
