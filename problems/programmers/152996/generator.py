"""Weights in simple ratios, some of which just miss."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
base = random.choice([120, 240, random.randint(100, 250)])
choices = [base * sixths // 6 for sixths in (6, 8, 9, 12, 16, 18, 24)]
print(json.dumps(random.choices(choices, k=random.randint(2, 9))))
