"""Many dots, at lengths near those where an id is cut or padded."""

import json
import random
import string
import sys

random.seed(int(sys.argv[1]))
KINDS = [".", string.ascii_letters, string.digits + "-_", "~!@#$%^&*()=+[{]}:?,<>/"]
length = random.choice([random.randint(1, 6), random.randint(14, 35)])
kinds = random.choices(KINDS, [random.randint(1, 5), 3, 1, 1], k=length)
print(json.dumps("".join(map(random.choice, kinds))))
