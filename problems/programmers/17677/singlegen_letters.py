import json
import random
import string

random.seed(1)
for _ in range(2):
    print(json.dumps("".join(random.choices(string.ascii_letters, k=1000))))
