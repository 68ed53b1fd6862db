"""Throws with many tens and zeros, which are easy to misread."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
throws = ""
for _ in range(3):
    throws += str(random.choice([0, 1, 10, 10, random.randint(2, 9)]))
    throws += random.choice("SDT") + random.choice(["", "*", "#"])
print(json.dumps(throws))
