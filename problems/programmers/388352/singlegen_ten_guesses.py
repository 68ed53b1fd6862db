"""The most numbers and guesses."""

import json
import random

random.seed(1)
code = {3, 11, 17, 29, 30}
q = [sorted(random.sample(range(1, 31), 5)) for _ in range(10)]
print(json.dumps(30))
print(json.dumps(q))
print(json.dumps([len(code.intersection(guess)) for guess in q]))
