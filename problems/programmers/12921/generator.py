"""Small numbers, and those next to a square, where a sieve's loop ends."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
near_a_square = random.randint(2, 40) ** 2 + random.randint(-1, 1)
print(json.dumps(random.choice([random.randint(2, 40), near_a_square])))
