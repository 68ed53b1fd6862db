"""Short streets, with costs that tie, differ widely or sit at the limits."""

import random
import sys

seed = int(sys.argv[1])
random.seed(seed)

n = random.randint(20, 200) if seed % 10 == 0 else random.randint(2, 7)
costs = random.choice([range(1, 4), range(1, 10), range(1, 1001), [1, 999, 1000]])
print(n)
for _ in range(n):
    print(*random.choices(costs, k=3))
