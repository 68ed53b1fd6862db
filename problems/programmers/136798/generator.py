import json
import random
import sys

random.seed(int(sys.argv[1]))
limit = random.randint(2, random.choice([4, 10, 30]))
print(json.dumps(random.randint(1, random.choice([10, 50, 1000]))))
print(json.dumps(limit))
print(json.dumps(random.randint(1, limit)))
