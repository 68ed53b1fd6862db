"""Numbers of every length. Multiples of 9 make the answer true more often."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
step = random.choice([1, 9])
print(json.dumps(random.randrange(step, 10 ** random.randint(2, 4), step)))
