"""The water, and foods of which at least one can be shared."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
most = random.choice([3, 9, 30, 1000])
food = [random.randint(1, most) for _ in range(random.randint(0, 7))]
food.insert(random.randint(0, len(food)), random.randint(2, most))
print(json.dumps([1, *food]))
