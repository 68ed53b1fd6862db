"""Commands that are each possible, with many at the table's two ends."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
size = random.randint(5, random.choice([6, 10, 40]))
cursor = random.choice([0, size - 1, random.randrange(size)])
print(json.dumps(size))
print(json.dumps(cursor))
count = random.randint(1, random.choice([6, 15, 80]))
commands, deleted = [], []
while len(commands) < count:
    action = random.choice(["C", "C", "Z", "move", "move"])
    target = random.choice(
        [0, size - 1, random.randrange(size), random.randrange(size)]
    )
    if action == "C" and size > 1:
        commands.append("C")
        deleted.append(cursor)
        size -= 1
        cursor = min(cursor, size - 1)
    elif action == "Z" and deleted:
        commands.append("Z")
        size += 1
        if deleted.pop() <= cursor:
            cursor += 1
    elif action == "move" and target != cursor:
        direction = "D" if target > cursor else "U"
        commands.append(f"{direction} {abs(target - cursor)}")
        cursor = target
print(json.dumps(commands))
