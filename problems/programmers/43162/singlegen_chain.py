"""One chain through all the computers, in a shuffled order."""

import json
import random

random.seed(1)
place = random.sample(range(200), 200)
print(json.dumps(200))
print(json.dumps([[int(abs(a - b) <= 1) for b in place] for a in place]))
