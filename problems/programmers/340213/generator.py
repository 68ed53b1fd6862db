"""The position and the opening are within a few steps of one end of the video."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
length = random.randint(1, random.choice([30, 80, 3599]))
step = random.choice([1, 5]) if length >= 5 else 1
near = range(0, min(length, 40) + 1, step)
if random.random() < 0.5:
    near = [length - time for time in near]
opening = sorted(random.sample(near, 2))
if random.random() < 0.3:
    opening[0] = 0
for time in (length, random.choice(near), *opening):
    print(json.dumps(f"{time // 60:02}:{time % 60:02}"))
print(json.dumps(random.choices(["prev", "next"], k=random.randint(1, 7))))
