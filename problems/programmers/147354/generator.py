"""Tables with many ties in every column but the key."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
rows = random.randint(1, random.choice([5, 8, 60]))
columns = random.randint(1, 5)
most = random.choice([3, 15, 1_000_000])
values = [random.randint(1, most) for _ in range(4)]
keys = random.sample(range(1, max(most, 2 * rows) + 1), rows)
data = [[key, *random.choices(values, k=columns - 1)] for key in keys]
begin, end = sorted(random.choices(range(1, rows + 1), k=2))
for argument in data, random.randint(1, columns), begin, end:
    print(json.dumps(argument))
