"""Ids that differ only in case or length, and names that several users share."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
IDS = ["uid1", "uid12", "Uid1", "a", "A", "7", "uid1234567", "Muzi"]
NAMES = ["Muzi", "muzi", "Prodo", "Ryan", "a", "uid1", "Apeach2019"]
users = random.sample(IDS, random.randint(1, len(IDS)))
inside, record = set(), []
for user in random.choices(users, k=random.randint(1, random.choice([6, 12, 80]))):
    if user not in inside:
        inside.add(user)
        record.append(f"Enter {user} {random.choice(NAMES)}")
    elif random.random() < 0.5:
        inside.remove(user)
        record.append(f"Leave {user}")
    else:
        record.append(f"Change {user} {random.choice(NAMES)}")
print(json.dumps(record))
