"""The most items, of which B can take about half."""

import json
import random

random.seed(1)
print(json.dumps([[random.randint(1, 3), random.randint(1, 3)] for _ in range(40)]))
print(json.dumps(120))
print(json.dumps(40))
