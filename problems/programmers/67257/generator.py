"""With at most three products, even the longest stays below 2^53."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
signs = random.choice(["+-*", "+-*", "+-*", "+-", "-*", "+*", "-", "*"])
most = random.choice([3, 9, 99, 999, 999])
expression = str(random.randint(0, most))
for _ in range(random.randint(1, random.choice([3, 6, 6, 49]))):
    longer = expression + random.choice(signs) + str(random.randint(0, most))
    if len(longer) <= 100 and longer.count("*") <= 3:
        expression = longer
print(json.dumps(expression))
