"""Doubles the square and flips a few cells, in turn, so blocks of all sizes stay."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
arr = [[random.randint(0, 1)]]
for _ in range(random.choice([1, 2, 2, 3, 3, 4, 5])):
    arr = [[cell for cell in row for _ in range(2)] for row in arr for _ in range(2)]
    for _ in range(random.randint(0, len(arr))):
        random.choice(arr)[random.randrange(len(arr))] ^= 1
print(json.dumps(arr))
