"""Kim among other names, some of them much like it."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
names = ["Jane", "Lee", "Park", "K", "Ki", "kim", "KIM", "Kimberly", "McKim"]
seoul = random.choices(names, k=random.randint(0, random.choice([3, 8, 150])))
seoul.insert(random.randint(0, len(seoul)), "Kim")
print(json.dumps(seoul))
