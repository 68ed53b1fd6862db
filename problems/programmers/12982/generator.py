"""A budget at, or next to, what the cheapest few cost."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
most = random.choice([5, 30, 99_999])
d = [random.randint(1, most) for _ in range(random.choice([1, 2, 3, 5, 8, 100]))]
cost = sum(sorted(d)[: random.randint(1, len(d))])
print(json.dumps(d))
print(json.dumps(max(1, cost + random.randint(-1, 1))))
