"""Streets where many houses have nothing to receive, or nothing to return."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 8)
print(json.dumps(random.randint(1, 6)))
print(json.dumps(n))
for _ in range(2):
    share = random.choice([0, 0.3, 0.5, 0.8, 0.8])
    boxes = [random.randint(1, 7) if random.random() < share else 0 for _ in range(n)]
    print(json.dumps(boxes))
