"""Limits near what the emoticons cost, so that some users subscribe and some buy."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
most = random.choice([10, 20, 100, 2000])
emoticons = [100 * random.randint(1, most) for _ in range(random.randint(1, 4))]
users = []
for _ in range(random.randint(1, random.choice([3, 6, 20]))):
    rate = random.choice([random.randint(1, 40), 10 * random.randint(1, 4)])
    users.append([rate, 100 * random.randint(1, sum(emoticons) // 100)])
print(json.dumps(users))
print(json.dumps(emoticons))
