"""Short targets that touch, overlap and lie inside each other."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(2, random.choice([5, 10, 60]))
starts = random.choices(range(2 * count), k=count)
print(json.dumps([[start, start + random.randint(1, 6)] for start in starts]))
