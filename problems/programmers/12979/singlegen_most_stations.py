"""The longest street with the most stations, whose reaches at times overlap."""

import json
import random

random.seed(1)
print(json.dumps(200_000_000))
print(json.dumps(sorted(random.sample(range(1, 200_000_001), 10_000))))
print(json.dumps(2000))
