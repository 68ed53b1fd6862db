"""A hall small enough to fill, so that scores drop out of it."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
days, most = random.choice([7, 8, 12, 40]), random.choice([5, 120, 2000])
print(json.dumps(random.randint(3, days // 2)))
print(json.dumps([random.randint(0, most) for _ in range(days)]))
