"""Names with runs of A, which the cursor need not cross."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
share = random.choice([0.5, 0.7, 0.8])
name = ""
for _ in range(random.randint(3, 20)):
    name += "A" if random.random() < share else random.choice("BBMNOZ")
print(json.dumps(name))
