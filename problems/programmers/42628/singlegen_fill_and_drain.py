"""A long queue, most of which is then deleted from both ends."""

import json
import random

random.seed(1)
inserts = [f"I {random.randint(-(10**6), 10**6)}" for _ in range(2600)]
print(json.dumps(inserts + random.choices(["D 1", "D -1"], k=2400)))
