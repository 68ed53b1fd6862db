"""About as many kinds as may be taken, so that either limit may decide."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
half = random.choice([1, 2, 3, 4, 5, 20, 100])
kinds = random.sample(
    range(1, random.choice([200, 200_001])), random.randint(1, half + 2)
)
print(json.dumps(random.choices(kinds, k=2 * half)))
