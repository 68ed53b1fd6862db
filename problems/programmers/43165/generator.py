"""A target that some choice of signs reaches, as a random one seldom is."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
most = random.choice([2, 5, 10, 50])
numbers = [random.randint(1, most) for _ in range(random.randint(2, 14))]
total = sum(random.choice([-1, 1]) * number for number in numbers)
print(json.dumps(numbers))
print(json.dumps(max(abs(total), 1)))
