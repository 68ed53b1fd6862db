"""A few more cities than the cache holds, in mixed case."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
size = random.randint(0, random.choice([3, 5, 30]))
names = [first + last for first in ["Je", "Se", "Ro"] for last in "abcdefghijkl"]
names = random.sample(names, size + random.randint(1, 3))
cities = random.choices(names, k=random.randint(2, 6 * size + 4))
print(size)
print(json.dumps([random.choice([city, city, city.upper()]) for city in cities]))
