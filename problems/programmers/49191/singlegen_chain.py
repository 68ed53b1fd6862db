import itertools
import json
import random

random.seed(1)
ranking = random.sample(range(1, 101), 100)
print(100)
print(json.dumps(random.sample(list(itertools.pairwise(ranking)), 99)))
