import json
import random
import sys

random.seed(int(sys.argv[1]))
most = random.choice([2, 3, 6, 20, 1000])
length = random.randint(5, random.choice([7, 12, 150]))
sequence = sorted(random.randint(1, most) for _ in range(length))
k = 0
while k < 5:
    start, end = sorted(random.sample(range(length + 1), 2))
    k = sum(sequence[start:end])
print(json.dumps(sequence))
print(k)
