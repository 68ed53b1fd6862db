"""A balanced string, rotated, and at times spoiled by a swap or an extra bracket."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
brackets = []
for _ in range(random.randint(1, random.choice([3, 6, 40]))):
    at = random.choice([0, random.randint(0, len(brackets))])
    brackets[at:at] = random.choice(["()", "[]", "{}"])
at, roll = random.randrange(len(brackets)), random.random()
if roll < 0.25:
    brackets[at - 1], brackets[at] = brackets[at], brackets[at - 1]
elif roll < 0.35:
    brackets.insert(at, random.choice("()[]{}"))
turn = random.randrange(len(brackets))
print(json.dumps("".join(brackets[turn:] + brackets[:turn])))
