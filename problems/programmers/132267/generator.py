"""Many more bottles than one trade takes."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
a = random.randint(2, random.choice([5, 20, 1000]))
print(json.dumps(a))
print(json.dumps(random.randint(1, a - 1)))
print(json.dumps(random.randint(a, a * random.choice([3, 10, 100]))))
