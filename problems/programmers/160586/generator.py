"""Keys and targets from the same few letters."""

import json
import random
import sys
from string import ascii_uppercase

random.seed(int(sys.argv[1]))
letters = random.sample(ascii_uppercase, random.randint(2, 6))
for _ in "keymap", "targets":
    sizes = [random.randint(1, 6) for _ in range(random.randint(1, 4))]
    print(json.dumps(["".join(random.choices(letters, k=size)) for size in sizes]))
