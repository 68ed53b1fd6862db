import json
import random

random.seed(1)
print(json.dumps([random.choices([0, 1], k=512) for _ in range(512)]))
