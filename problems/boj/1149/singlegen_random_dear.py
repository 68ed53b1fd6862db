"""The most houses, all dear: too many colourings to try, and a total near 1,000,000."""

import random

random.seed(1)
print(1000)
for _ in range(1000):
    print(*random.choices(range(990, 1001), k=3))
