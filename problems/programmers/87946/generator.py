"""Enough strength for some of the dungeons, so that the choice and order matter."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
most = random.choice([10, 100, 1000])
needs = [random.randint(1, most) for _ in range(random.randint(2, 8))]
print(random.randint(most // 2, most * 2))
print(json.dumps([[needed, random.randint(1, needed)] for needed in needs]))
