"""Arrows all over the target, or only on its best rings, where games are close."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 10)
rings = random.choice([min(n, 4), n, 7, 11])
hits = [random.randrange(rings) for _ in range(n)]
print(json.dumps(n))
print(json.dumps([hits.count(ring) for ring in range(11)]))
