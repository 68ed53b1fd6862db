"""Ids that are much alike, and masks made from some of them."""

import json
import random
import sys
from itertools import product

random.seed(int(sys.argv[1]))
letters = random.choice(["ab", "a1", "xy0"])
sizes = random.choice([(1, 2, 3), (2, 3), (3,), (3, 4), (7, 8)])
names = ["".join(name) for size in sizes for name in product(letters, repeat=size)]
users = random.sample(names, random.randint(1, 8))
masks = []
for user in random.sample(users, random.randint(1, min(6, len(users)))):
    mask = [letter if random.random() < 0.4 else "*" for letter in user]
    mask[random.randrange(len(mask))] = "*"
    masks.append("".join(mask))
print(json.dumps(users))
print(json.dumps(masks))
