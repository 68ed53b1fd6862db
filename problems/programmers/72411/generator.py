"""Orders from a short menu, so that they share dishes."""

import json
import random
import sys
from itertools import combinations
from string import ascii_uppercase

random.seed(int(sys.argv[1]))
dishes = random.sample(ascii_uppercase, random.choice([3, 4, 5, 6, 8, 12]))
most = min(10, len(dishes))
shared = 0
while shared < 2:
    sizes = [random.randint(2, most) for _ in range(random.choice([2, 3, 4, 6, 20]))]
    orders = ["".join(random.sample(dishes, size)) for size in sizes]
    shared = max(len(set(a) & set(b)) for a, b in combinations(orders, 2))
course = {random.randint(2, shared), *random.sample(range(2, 11), random.randint(0, 3))}
print(json.dumps(orders))
print(json.dumps(sorted(course)))
