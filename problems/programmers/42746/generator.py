"""Numbers of two or three different digits, so that one often begins another."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
pool = random.sample("0123456789", random.randint(2, 3))
numbers = []
for _ in range(random.choice([2, 3, 5, 8, 30])):
    text = "".join(random.choices(pool, k=random.randint(1, 3)))
    numbers.append(int(text))
if random.random() < 0.2:
    numbers += random.sample([0, 1, 10, 100, 1000], 3)
print(json.dumps(numbers))
