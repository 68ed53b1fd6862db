"""Numbers of every length, with some, all or none of their digits spelled out."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
number = random.randint(1, min(10 ** random.randint(1, 10), 2_000_000_000))
chance = random.choice([0, 0.5, 0.5, 0.8, 1])
parts = [WORDS[int(d)] if random.random() < chance else d for d in str(number)]
print(json.dumps("".join(parts)))
