"""About as many links as computers, so that networks are several and stringy."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, random.choice([5, 8, 8, 12, 60]))
computers = [[int(a == b) for b in range(n)] for a in range(n)]
for _ in range(random.randint(n // 3, n + n // 2)):
    a, b = random.randrange(n), random.randrange(n)
    computers[a][b] = computers[b][a] = 1
print(json.dumps(n))
print(json.dumps(computers))
