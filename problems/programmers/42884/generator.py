"""Short routes close together, which often touch or lie inside each other."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
cars = random.choice([2, 3, 4, 6, 10, 50, 200])
least = random.choice([-30_000, -cars, 0, 29_000])
starts = [least + random.randint(0, 2 * cars) for _ in range(cars)]
print(json.dumps([[start, start + random.randint(1, 7)] for start in starts]))
