"""The ends of both alphabets, with spaces in runs and at either end."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
s = "".join(random.choices("abmyzABMYZ    ", k=random.randint(1, 12)))
print(json.dumps(s))
print(json.dumps(random.randint(1, 25)))
