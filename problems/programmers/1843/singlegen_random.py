import json
import random

random.seed(1)
arr = ["500"]
for _ in range(100):
    arr += random.choice("+-"), str(random.randint(1, 1000))
print(json.dumps(arr))
