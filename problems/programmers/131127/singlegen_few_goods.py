"""Three wanted goods in any order."""

import json
import random

random.seed(1)
want = ["tea", "egg", "jam"]
print(json.dumps(want))
print(json.dumps([3, 4, 3]))
print(json.dumps(random.choices(want, k=100_000)))
