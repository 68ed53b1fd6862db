"""The longest string, balanced in half of its rotations."""

import json
import random

random.seed(1)
print(json.dumps("".join(random.choices(["()", "[]", "{}"], k=500))))
