import json
import math
import random
import sys

random.seed(int(sys.argv[1]))
most = random.choice([10, 30, 100, 100])
length = random.randint(1, random.choice([4, 15]))
arr = []
while len(arr) < length:
    number = random.randint(1, most)
    if math.lcm(number, *arr) <= 200_000:
        arr.append(number)
print(json.dumps(arr))
