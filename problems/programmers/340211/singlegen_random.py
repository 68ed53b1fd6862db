import itertools
import json
import random

random.seed(1)
cells = list(itertools.product(range(1, 101), repeat=2))
print(json.dumps(random.sample(cells, 100)))
print(json.dumps([random.sample(range(1, 101), 100) for _ in range(100)]))
