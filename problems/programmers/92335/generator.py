"""A few short numbers with zeros between them, many of them prime."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
k = random.randint(3, 10)
parts = ["1", "2", "2", "3", "4", "7", "9", "11", "13", "21", "25", "121", "211"]
parts = [part for part in parts if int(max(part)) < k]
digits = ""
for part in random.choices(parts, k=random.randint(1, 5)):
    digits += part + "0" * random.choice([0, 1, 1, 2])
while int(digits, k) > 1_000_000:
    digits = digits[:-1]
print(json.dumps(int(digits, k)))
print(json.dumps(k))
