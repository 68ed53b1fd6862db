"""Damage about matches healing, so that health is seldom full and seldom gone."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
t, x, y = random.randint(1, 5), random.randint(1, 3), random.randint(1, 9)
count = random.randint(2, random.choice([3, 6, 60]))
hardest = 2 * (t * x + y) + 5
attacks, time = [], 0
for _ in range(count):
    time += random.randint(1, 2 * t + 2)
    attacks.append([time, random.randint(1, hardest)])
print(json.dumps([t, x, y]))
print(json.dumps(random.randint(hardest // 2, 4 * hardest)))
print(json.dumps(attacks))
