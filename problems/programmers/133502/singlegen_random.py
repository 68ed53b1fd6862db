"""The most layers, with burgers only in the top half. Searching from the bottom again
is then slow, but deleting from the middle of a list, which the site accepts, is not."""

import json
import random

random.seed(1)
bottom = random.choices([1, 3], k=500_000)
print(json.dumps(bottom + random.choices([1, 2, 3], k=500_000)))
