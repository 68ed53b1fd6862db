"""Thousands of goods that are not wanted, and then ten days that are right."""

import json
import random
import string

random.seed(1)
others = ["".join(random.choices(string.ascii_lowercase, k=4)) for _ in range(5000)]
print(json.dumps(["tea"]))
print(json.dumps([10]))
print(json.dumps(random.choices(others, k=99_990) + ["tea"] * 10))
