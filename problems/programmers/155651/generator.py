"""Stays that begin about when a room is clean, often in the day's last hour."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
span = random.choice([40, 90, 300])
first = random.choice([0, 1439 - span, random.randint(0, 1439 - span)])
last = first + span
stays = []
for _ in range(random.randint(2, random.choice([3, 6, 40]))):
    start = random.randrange(first, last)
    if stays and random.random() < 0.6:
        start = min(random.choice(stays)[1] + random.choice([0, 9, 10, 11]), last - 1)
    stays.append([start, min(start + random.randint(1, span // 3), last)])
random.shuffle(stays)
print(json.dumps([[f"{t // 60:02}:{t % 60:02}" for t in stay] for stay in stays]))
