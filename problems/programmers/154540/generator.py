"""About half sea, so that islands are several. Random letters make just one."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
longest, sea = random.choice([4, 7, 20]), random.choice([0.3, 0.5, 0.7])
height, width = random.randint(3, longest), random.randint(3, longest)
weights = [9 * sea] + [1 - sea] * 9
maps = ["".join(random.choices("X123456789", weights, k=width)) for _ in range(height)]
print(json.dumps(maps))
