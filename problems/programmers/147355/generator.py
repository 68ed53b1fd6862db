"""t holds p and the numbers next to it."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
size = random.choice([1, 2, 3, 9, 10, 11, 15, 18])
p = random.randrange(10 ** (size - 1), 10**size)
near = [max(1, p + random.randint(-1, 1)) for _ in range(random.randint(2, 4))]
print(json.dumps("".join(map(str, near))))
print(json.dumps(str(p)))
