import json
import random
import string

random.seed(1)
print(json.dumps("7" + "".join(random.choices(string.digits, k=199_999))))
print(150_000)
