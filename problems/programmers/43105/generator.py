import json
import random
import sys

random.seed(int(sys.argv[1]))
height = random.randint(1, random.choice([4, 8, 18]))
most = random.choice([1, 9, 9, 9999])
rows = [[random.randint(0, most) for _ in range(r + 1)] for r in range(height)]
print(json.dumps(rows))
