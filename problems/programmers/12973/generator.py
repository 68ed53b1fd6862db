"""Pairs put inside each other, and sometimes two neighbours swapped."""

import json
import random
import sys
from string import ascii_lowercase

random.seed(int(sys.argv[1]))
pool = random.sample(ascii_lowercase, random.randint(2, 5))
letters = []
for _ in range(random.choice([2, 3, 4, 5, 6, 20, 100])):
    at = random.randint(0, len(letters))
    letters[at:at] = random.choice(pool) * 2
if random.random() < 0.5:
    at = random.randrange(len(letters) - 1)
    letters[at], letters[at + 1] = letters[at + 1], letters[at]
print(json.dumps("".join(letters)))
