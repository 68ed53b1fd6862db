"""Features that are nearly done, so that their days tie or differ by one."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(2, 10)
print(json.dumps([random.randint(85, 99) for _ in range(count)]))
print(json.dumps([random.randint(1, 5) for _ in range(count)]))
