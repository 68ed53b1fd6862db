"""Short ranges of large numbers, whose sums pass 32 bits."""

import random
import sys

random.seed(int(sys.argv[1]))
a = random.randint(-9_900_000, 9_900_000)
print(a)
print(a + random.randint(-20_000, 20_000))
