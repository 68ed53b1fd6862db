"""The most puzzles, with an answer near the middle of its range."""

import json
import random

random.seed(1)
diffs = [1, *random.choices(range(1, 100_001), k=299_999)]
print(json.dumps(diffs))
print(json.dumps(random.choices(range(1, 10_001), k=300_000)))
print(json.dumps(4 * 10**13))
