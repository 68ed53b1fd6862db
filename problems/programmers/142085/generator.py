"""Soldiers and skips that run out along the way."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
rounds, most = random.choice([3, 5, 8, 12, 50, 200]), random.choice([5, 20, 10**6])
enemy = [random.randint(1, most) for _ in range(rounds)]
print(json.dumps(random.randint(1, sum(enemy) // 2)))
print(json.dumps(random.randint(1, rounds // 3)))
print(json.dumps(enemy))
