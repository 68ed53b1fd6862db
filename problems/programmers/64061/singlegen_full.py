import json
import random

random.seed(1)
print(json.dumps([random.choices([1, 99, 100], k=30) for _ in range(30)]))
print(json.dumps(random.choices(range(1, 31), k=1000)))
