"""Numbers of every length."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
print(json.dumps(random.randint(1, 10 ** random.randint(2, 10))))
