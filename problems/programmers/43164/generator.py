"""The tickets of a random trip, shuffled. The same ticket may come twice."""

import json
import random
import sys
from itertools import pairwise, product

random.seed(int(sys.argv[1]))
count, size = random.choice([(3, 2), (3, 4), (3, 6), (4, 5), (4, 8), (5, 10), (14, 16)])
codes = ["".join(code) for code in product("ABIZ", repeat=3)]
airports = ["ICN", *random.sample(codes, count - 1)]
route = []
while len(set(route)) < 3:
    route = ["ICN"]
    for _ in range(size):
        route.append(random.choice([a for a in airports if a != route[-1]]))
tickets = list(pairwise(route))
random.shuffle(tickets)
print(json.dumps(tickets))
