import json
import random

random.seed(1)
print(json.dumps([random.choices(range(10_000), k=r + 1) for r in range(500)]))
