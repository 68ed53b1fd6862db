"""A short roller and gaps of about its length, so that strokes are several."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(3, random.choice([10, 20, 300]))
m = random.randint(1, min(n, 6))
section = random.sample(range(1, n + 1), random.randint(1, n // 2 + 1))
print(json.dumps(n))
print(json.dumps(m))
print(json.dumps(sorted(section)))
