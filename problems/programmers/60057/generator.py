"""Runs of repeated pieces, with counts near those that gain a digit."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
unit = random.randint(1, 5)
s = ""
for _ in range(random.randint(1, 4)):
    piece = "".join(random.choices("abc", k=unit))
    s += piece * random.choice([1, 2, 2, 3, 4, 9, 10, 11])
print(json.dumps(s + "".join(random.choices("abc", k=random.randrange(unit)))))
