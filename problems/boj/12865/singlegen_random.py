"""The most items, about half of which fit: far too many subsets to try."""

import random

random.seed(1)
print(100, 15_000)
for _ in range(100):
    print(random.randint(1, 600), random.randint(0, 1000))
