"""The largest land, with random populations."""

import random

random.seed(1)
print(50, 10, 50)
for _ in range(50):
    print(*random.choices(range(101), k=50))
