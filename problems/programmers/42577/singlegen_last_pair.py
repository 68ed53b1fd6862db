"""The only prefix is last, both as given and in sorted order."""

import json
import random

random.seed(1)
numbers = [str(number) for number in random.sample(range(10**9, 9 * 10**9), 99_998)]
print(json.dumps([*numbers, "9" * 20, "9" * 19]))
