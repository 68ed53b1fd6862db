"""Words with one or more spaces between them, and sometimes at either end."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
text = " " * random.choice([0, 0, 0, 1, 2])
for _ in range(random.randint(1, 5)):
    text += "".join(random.choices("abzABZ", k=random.randint(1, 5)))
    text += " " * random.choice([1, 1, 2, 3])
print(json.dumps(text.rstrip() if random.random() < 0.7 else text))
