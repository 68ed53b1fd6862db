import json
import random
import sys

random.seed(int(sys.argv[1]))
longest = random.choice([8, 15, 30, 100])
width, height = random.randint(1, longest), random.randint(1, longest)
print(json.dumps(2 * (width + height) + 4))
print(json.dumps(width * height))
