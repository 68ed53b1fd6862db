"""Mostly the letters that count, which random text seldom has."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
length = random.randint(1, random.choice([4, 8, 50]))
print(json.dumps("".join(random.choices("pPyYoQ", k=length))))
