import json
import random
import sys

random.seed(int(sys.argv[1]))
size = random.choice([5, 5, 5, 6, 7, random.randint(8, 30)])
dolls = random.sample(range(1, random.choice([6, 101])), random.randint(1, 4))
heights = [random.randint(0, size) for _ in range(size)]
columns = [
    [0] * (size - height) + random.choices(dolls, k=height) for height in heights
]
print(json.dumps(list(zip(*columns, strict=True))))
print(json.dumps(random.choices(range(1, size + 1), k=random.randint(1, size * size))))
