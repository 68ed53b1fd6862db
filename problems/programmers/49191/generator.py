"""Results that agree with one ranking. Most neighbours in it have met."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(2, random.choice([5, 8, 8, 25]))
ranking = random.sample(range(1, n + 1), n)
chance = random.choice([0.3, 0.8, 0.95])
pairs = {(a, a + 1) for a in range(n - 1) if random.random() < chance}
for _ in range(random.randint(1, n)):
    pairs.add(tuple(sorted(random.sample(range(n), 2))))
results = [[ranking[a], ranking[b]] for a, b in sorted(pairs)]
random.shuffle(results)
print(n)
print(json.dumps(results))
