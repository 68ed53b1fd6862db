"""The most songs in the most genres."""

import json
import random

random.seed(1)
names = ["".join(random.choices("abcdefghij", k=8)) for _ in range(99)]
print(json.dumps(random.choices(names, k=10_000)))
print(json.dumps([random.randint(1, 100_000) for _ in range(10_000)]))
