import json
import random
import string

random.seed(1)
names = ["".join(random.choices(string.ascii_letters, k=8)) for _ in range(40)]
print(30)
print(json.dumps(random.choices(names + [name.lower() for name in names], k=100_000)))
