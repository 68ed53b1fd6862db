"""A y that x can reach, which chance seldom gives."""

import random
import sys

random.seed(int(sys.argv[1]))
x, n = random.randint(1, 20), random.randint(1, random.choice([5, 40]))
y = x + n
for _ in range(random.randint(0, 8)):
    y = random.choice([y + n, y * 2, y * 3])
print(x, y, n, sep="\n")
