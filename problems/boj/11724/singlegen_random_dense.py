"""Every edge among 999 vertices, and one vertex alone."""

import random

random.seed(1)
ring = [str(v) for v in random.sample(range(1, 1001), 999)]
print(1000, 999 * 499)
for gap in random.sample(range(1, 500), 499):
    print("\n".join([f"{ring[i]} {ring[i - gap]}" for i in range(999)]))
