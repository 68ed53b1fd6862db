"""Hours that cover a part of the work, or just about all of it."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(1, random.choice([5, 20, 150]))
most = random.choice([3, 10, 100])
works = [random.randint(1, most) for _ in range(count)]
total = sum(works)
hours = [random.randint(1, total) for _ in range(5)] + [total, total + 1]
print(json.dumps(random.choice(hours)))
print(json.dumps(works))
