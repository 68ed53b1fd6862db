"""The skipped letters are often next to each other, around z and a."""

import json
import random
import string
import sys

random.seed(int(sys.argv[1]))
pool = random.choice([string.ascii_lowercase, "uvwxyzabcdef"])
skip = random.sample(pool, random.choice([10, random.randint(1, 10)]))
letters = [letter for letter in string.ascii_lowercase if letter not in skip]
print(json.dumps("".join(random.choices(letters, k=random.choice([5, 5, 10, 50])))))
print(json.dumps("".join(skip)))
print(json.dumps(random.choice([20, random.randint(1, 20), random.randint(1, 5)])))
