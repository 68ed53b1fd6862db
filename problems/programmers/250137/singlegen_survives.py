"""The most attacks, up to the last second, on a character who lives through them."""

import json
import random

random.seed(1)
times = [*sorted(random.sample(range(1, 1000), 99)), 1000]
print(json.dumps([7, 3, 12]))
print(json.dumps(1000))
print(json.dumps([[time, random.randint(1, 100)] for time in times]))
