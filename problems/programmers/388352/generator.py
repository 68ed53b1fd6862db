"""Guesses, and the true replies for a secret code."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(10, 15)
code = set(random.sample(range(1, n + 1), 5))
q = [sorted(random.sample(range(1, n + 1), 5)) for _ in range(random.randint(1, 10))]
if random.random() < 0.1:
    q[-1] = sorted(code)
print(json.dumps(n))
print(json.dumps(q))
print(json.dumps([len(code.intersection(guess)) for guess in q]))
