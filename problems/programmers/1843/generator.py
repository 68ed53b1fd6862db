import json
import random
import sys

random.seed(int(sys.argv[1]))
most = random.choice([3, 9, 1000])
arr = [str(random.randint(1, most))]
for _ in range(random.randint(1, random.choice([3, 6, 12, 25]))):
    arr += random.choice("+-"), str(random.randint(1, most))
print(json.dumps(arr))
