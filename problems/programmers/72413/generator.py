"""Few routes. Some places may be cut off from the three that matter."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(4, random.choice([6, 10, 40]))
places = random.sample(range(1, n + 1), random.choice([n, random.randint(3, n)]))
pairs = [(places[at], random.choice(places[:at])) for at in range(1, len(places))]
pairs += [random.sample(range(1, n + 1), 2) for _ in range(random.randint(0, n))]
highest = random.choice([5, 30, 100_000])
fares = [
    [*random.sample(pair, 2), random.randint(1, highest)]
    for pair in sorted({tuple(sorted(pair)) for pair in pairs})
]
random.shuffle(fares)
for argument in n, *random.sample(places, 3), fares:
    print(json.dumps(argument))
