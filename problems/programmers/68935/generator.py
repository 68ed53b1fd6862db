"""Numbers of every length, and those at or beside a power of 3."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
power = 3 ** random.randint(1, 16)
n = random.choice([power - 1, power, power + 1, random.randint(power, 2 * power)])
print(json.dumps(n))
