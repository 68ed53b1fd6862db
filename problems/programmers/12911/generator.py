"""Numbers of every length. Some end in many zeros, and so are far from the next."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
zeros = random.choice([0, random.randint(0, 15)])
most = min(2 ** random.randint(1, 20), 1_000_000 >> zeros)
print(json.dumps(random.randint(1, most) << zeros))
