"""Small lands whose differences often fall exactly on L or R, and some larger ones."""

import random
import sys

seed = int(sys.argv[1])
random.seed(seed)

n = 1 if seed == 1 else random.randint(2, 12 if seed % 10 == 0 else 5)
step = random.choice([1, 1, 5, 10])
most = random.choice([4, 10, 100 // step])
low = random.randint(1, most // 3)
high = random.randint(low, random.choice([most // 2, most]))
if seed % 25 == 0:  # only the widest gap opens a border
    step, most, low, high = 100, 1, 1, 1
print(n, low * step, high * step)
for _ in range(n):
    print(*(random.randint(0, most) * step for _ in range(n)))
