"""The most cars, on routes short enough to need hundreds of cameras."""

import json
import random

random.seed(1)
starts = [random.randint(-30_000, 29_000) for _ in range(10_000)]
print(json.dumps([[start, start + random.randint(1, 1000)] for start in starts]))
