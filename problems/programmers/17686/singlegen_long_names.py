"""The most files, with the longest names."""

import json
import random

random.seed(1)
files = []
for number in random.sample(range(100_000), 1000):
    head = "a" * random.choice([1, 90]) + "".join(random.choices("aAbBzZ", k=3))
    files.append(f"{head}{number}".ljust(100, "x"))
print(json.dumps(files))
