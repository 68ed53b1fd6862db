"""Tasks that start close together, so that they interrupt each other."""

import json
import random
import string
import sys

random.seed(int(sys.argv[1]))
count = random.randint(3, random.choice([5, 8, 26]))
step = random.choice([1, 10])
span = count * random.randint(2, 5)
first = random.choice([0, 1440 - span * step, random.randint(0, 1440 - span * step)])
plans = []
for at, slot in enumerate(random.sample(range(span), count)):
    hour, minute = divmod(first + slot * step, 60)
    playtime = random.randint(1, 8) * step
    plans.append(
        [string.ascii_lowercase[at] * 2, f"{hour:02}:{minute:02}", str(playtime)]
    )
print(json.dumps(plans))
