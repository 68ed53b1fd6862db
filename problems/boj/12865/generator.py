"""Prints one input for a seed. Most are tiny, so that a counterexample reads easily."""

import random
import sys

seed = int(sys.argv[1])
random.seed(seed)

if seed % 10 == 0:  # the most items, in a bag small enough to stay quick
    n, capacity = 100, random.randint(1, 300)
else:
    n, capacity = random.randint(1, 8), random.randint(1, random.choice([5, 20, 200]))

print(n, capacity)
for _ in range(n):
    weight, value = random.randint(1, capacity), random.randint(1, 20)
    if random.random() < 0.2:  # the lightest, an exact fit, or too heavy
        weight = random.choice([1, capacity, capacity + 1, 100_000])
    if random.random() < 0.2:  # worthless, or worth the most
        value = random.choice([0, 1000])
    print(weight, value)
