"""Two or three kinds of block, so that one fall leads to another."""

import json
import random
import sys
from string import ascii_uppercase

random.seed(int(sys.argv[1]))
most = random.choice([4, 6, 8, 12, 30])
m, n = random.randint(most // 2, most), random.randint(2, most)
kinds = random.sample(ascii_uppercase, random.choice([2, 2, 3]))
print(json.dumps(m))
print(json.dumps(n))
print(json.dumps(["".join(random.choices(kinds, k=n)) for _ in range(m)]))
