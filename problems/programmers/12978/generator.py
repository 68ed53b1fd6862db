"""Few roads, and a K that reaches only some of the towns."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(3, random.choice([6, 10, 50]))
longest = random.choice([5, 20, 10_000])
towns = random.sample(range(1, count + 1), count)
pairs = [(towns[at], random.choice(towns[:at])) for at in range(1, count)]
pairs += [random.sample(towns, 2) for _ in range(random.randint(0, count))]
roads = sorted({(*sorted(pair), random.randint(1, longest)) for pair in pairs})
random.shuffle(roads)
print(json.dumps(count))
print(json.dumps([[*random.sample([a, b], 2), c] for a, b, c in roads]))
print(json.dumps(random.randint(1, 2 * longest)))
