"""Long queues at a few desks, so that the answer seldom fits an int."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 10 ** random.randint(1, 9))
longest = min(10**15 // n, 10 ** random.randint(1, 9))
print(json.dumps(n))
print(json.dumps([random.randint(1, longest) for _ in range(random.randint(1, 6))]))
