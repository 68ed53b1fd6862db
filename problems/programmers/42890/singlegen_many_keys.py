"""The largest table, with three words in a column."""

import json
import random
from itertools import product

random.seed(1)
print(json.dumps(random.sample(list(product("abc", repeat=8)), 20)))
