"""A long trip with six side trips, which are lost by flying on too early."""

import json
import random
from itertools import pairwise, product

random.seed(1)
codes = ["".join(code) for code in product("ABCDEFGHXYZ", repeat=3)]
airports = random.sample(codes, 306)
route = ["ICN", *airports[6:]]
tickets = list(pairwise(route))
for side, stop in zip(airports[:6], random.sample(route, 6), strict=True):
    tickets += [(stop, side), (side, stop)]
random.shuffle(tickets)
print(json.dumps(tickets))
