"""One long trip that ends where it began."""

import json
import random
from itertools import pairwise, product

random.seed(1)
codes = ["".join(code) for code in product("ABCDEFGHXYZ", repeat=3)]
tickets = list(pairwise(["ICN", *random.sample(codes, 300), "ICN"]))
random.shuffle(tickets)
print(json.dumps(tickets))
