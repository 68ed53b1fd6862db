"""As many of each bracket, shuffled."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
brackets = list("()" * random.choice([2, 3, 4, 5, 6, 8, 20, 100]))
random.shuffle(brackets)
print(json.dumps("".join(brackets)))
