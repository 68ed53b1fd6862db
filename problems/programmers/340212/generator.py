"""The limit is mostly just what some level needs, or one more or less."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(1, random.choice([4, 8, 100]))
hardest, longest = random.choice([(5, 3), (20, 10), (1000, 100), (100_000, 10_000)])
diffs = [1] + [random.randint(1, hardest) for _ in range(count - 1)]
times = [random.randint(1, longest) for _ in range(count)]
level = random.randint(1, max(diffs))
limit = sum(times) + random.choice([-1, 0, 0, 1])
for at in range(1, count):
    limit += max(diffs[at] - level, 0) * (times[at - 1] + times[at])
if random.random() < 0.08:
    limit = 10**15
print(json.dumps(diffs))
print(json.dumps(times))
print(json.dumps(max(limit, sum(times))))
