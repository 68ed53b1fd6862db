"""The most islands with the fewest bridges, so that every one is needed."""

import json
import random

random.seed(1)
order = random.sample(range(100), 100)
costs = [[order[at - 1], order[at], random.randint(1, 10_000)] for at in range(1, 100)]
random.shuffle(costs)
print(json.dumps(100))
print(json.dumps(costs))
