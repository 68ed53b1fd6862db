"""Fewer kinds than may be taken, up to the highest number."""

import json
import random

random.seed(1)
print(json.dumps([random.randint(196_000, 200_000) for _ in range(10_000)]))
