"""Few picks, so that the weak ones are needed too."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
picks = [random.randint(0, 2) for _ in range(3)]
picks[random.randrange(3)] += 1
weights = [random.randint(1, 5) for _ in range(3)]
length = random.randint(6, min(5 * sum(picks) + 6, 50))
print(json.dumps(picks))
print(json.dumps(random.choices(["diamond", "iron", "stone"], weights, k=length)))
