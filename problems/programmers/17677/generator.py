"""Few letters, so that pairs repeat. Most of the symbols lie next to A-Z in ASCII."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
letters = random.choice(["ab", "az", "abz", "abcde"])
characters = letters * 2 + letters.upper() + random.choice(" 1_^[@`{+")
longest = random.choice([5, 10, 30, 200])
for _ in range(2):
    print(json.dumps("".join(random.choices(characters, k=random.randint(2, longest)))))
