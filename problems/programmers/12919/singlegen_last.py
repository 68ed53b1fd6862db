"""Kim comes after the most and longest names."""

import json
import random
import string

random.seed(1)
names = ["".join(random.choices(string.ascii_letters, k=20)) for _ in range(999)]
print(json.dumps([*names, "Kim"]))
