"""Numbers that end in a long run of 1 bits."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
numbers = []
for _ in range(random.randint(1, 5)):
    bits = random.choice([4, 10, 33, 49])
    ones = 2 ** random.randint(0, bits) - 1
    numbers.append(random.choice([0, random.getrandbits(bits)]) | ones)
print(json.dumps(numbers))
