"""Numbers close enough to add up to 0."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
most, scale = random.randint(1, 5), random.choice([1, 1, 200])
print(
    json.dumps(
        [scale * random.randint(-most, most) for _ in range(random.randint(3, 13))]
    )
)
