"""Targets so short that most need a shot of their own."""

import json
import random

random.seed(1)
starts = random.choices(range(99_999_000), k=100_000)
print(json.dumps([[start, start + random.randint(1, 1000)] for start in starts]))
