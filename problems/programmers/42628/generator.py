"""The queue fills and then drains. At even odds it would never hold much."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
reach = random.choice([3, 20, 1000, 10**6])
length = random.choice([3, 6, 12, 50, 150])
operations = []
for insert_chance in (0.9, random.choice([0.1, 0.4, 0.6])):
    for _ in range(random.randint(length // 2, length)):
        if random.random() < insert_chance:
            operations.append(f"I {random.randint(-reach, reach)}")
        else:
            operations.append(random.choice(["D 1", "D -1"]))
print(json.dumps(operations))
