"""A few genres, whose songs often tie though their totals never do."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
names = ["pop", "classic", "jazz", "rock", "folk", "blues"][: random.randint(1, 6)]
genres = random.choices(names, k=random.randint(1, random.choice([4, 8, 12, 150])))
most = random.choice([3, 12, 1000, 100_000])
while True:
    plays = [random.randint(1, most) for _ in genres]
    totals = dict.fromkeys(genres, 0)
    for genre, count in zip(genres, plays, strict=True):
        totals[genre] += count
    if len(set(totals.values())) == len(totals):
        break
    most = min(most + 1, 100_000)
print(json.dumps(genres))
print(json.dumps(plays))
