import json
import random

random.seed(1)
users = [[random.randint(1, 40), 100 * random.randint(1, 10_000)] for _ in range(100)]
print(json.dumps(users))
print(json.dumps([100 * random.randint(1, 3000) for _ in range(7)]))
