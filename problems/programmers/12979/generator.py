"""A few stations of short reach, so that there are gaps of every size."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(4, random.choice([12, 30, 100, 5000]))
stations = random.sample(range(1, n + 1), random.randint(1, min(n // 4, 12)))
print(json.dumps(n))
print(json.dumps(sorted(stations)))
print(json.dumps(random.randint(1, random.choice([1, 3, 6]))))
