"""The most files, in four groups that must each keep their order."""

import json
import random

random.seed(1)
files = [
    f"{random.choice('aAbB')}{random.choice(['9', '09', '10'])}.{tail}"
    for tail in random.sample(range(1000), 1000)
]
print(json.dumps(files))
