"""Matched brackets, which chance seldom gives. Half then get one small fault."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
brackets = []
for _ in range(random.randint(1, random.choice([4, 8, 100]))):
    at = random.randint(0, len(brackets))
    brackets[at:at] = "()"
if random.random() < 0.5:
    at = random.randint(0, len(brackets))
    brackets[at:at] = random.choice(["(", ")", ")(", "))((", "((", "))"])
print(json.dumps("".join(brackets)))
