"""A tree with a few more edges, so that ways are long and differ in length."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(4, random.choice([8, 14, 60]))
nodes = random.sample(range(1, n + 1), n)
pairs = {(random.randrange(max(b - 4, 0), b), b) for b in range(1, n)}
pairs |= {tuple(sorted(random.sample(range(n), 2))) for _ in range(n // 3)}
edge = [random.sample([nodes[a], nodes[b]], 2) for a, b in sorted(pairs)]
random.shuffle(edge)
print(n)
print(json.dumps(edge))
