"""Digits of every length, at times with one letter that a number may hold."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
characters = random.choices("0123456789", k=random.choice([4, 6, random.randint(1, 8)]))
if random.random() < 0.4:
    characters[random.randrange(len(characters))] = random.choice("eExfdLAz")
print(json.dumps("".join(characters)))
