"""Maps of every size, from empty to all walls."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, random.choice([4, 16]))
print(json.dumps(n))
for _ in range(2):
    share = random.choice([0, 0.1, 0.3, 0.3, 0.5, 0.9])
    rows = [random.choices("01", [1 - share, share], k=n) for _ in range(n)]
    print(json.dumps([int("".join(row), 2) for row in rows]))
