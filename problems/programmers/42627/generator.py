"""Bursts of requests, with idle time between some of them."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
moments = random.sample(range(random.choice([10, 40, 100])), random.randint(2, 6))
count = random.randint(2, 9)
jobs = [[random.choice(moments), random.randint(1, 15)] for _ in range(count)]
print(json.dumps(jobs))
