import json
import random
import string

random.seed(1)
print(json.dumps("".join(random.choices(string.ascii_lowercase, k=500)) * 2))
