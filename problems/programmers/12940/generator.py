"""Two multiples of one number."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
common, most = random.choice([(1, 12), (6, 6), (12, 12), (30, 60), (1, 1000)])
common = random.randint(1, common)
print(json.dumps(common * random.randint(1, most)))
print(json.dumps(common * random.randint(1, most)))
