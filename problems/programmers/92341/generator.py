"""Each car comes and goes at some of the same few times."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
step = random.choice([1, 10, 60])
times = sorted({0, 1438, *random.sample(range(0, 1439, step), 6)})
numbers = [0, 9999, random.randint(1, 99), *random.sample(range(100, 9999), 20)]
records = []
for car in random.sample(numbers, random.randint(1, random.choice([3, 3, 23]))):
    visits = sorted(random.sample(times, random.randint(1, 5)))
    if len(visits) % 2 and random.random() < 0.2:
        visits.append(1439)
    for at, time in enumerate(visits):
        action = "OUT" if at % 2 else "IN"
        records.append(f"{time // 60:02}:{time % 60:02} {car:04} {action}")
random.shuffle(records)
records.sort(key=lambda record: record[:5])
base_time = random.choice([1, 60, 180, 1439, random.randint(1, 1439)])
base_fee = random.choice([0, 5000, random.randint(0, 100_000)])
unit_time = random.choice([1, 10, 60, random.randint(1, 1439)])
print(json.dumps([base_time, base_fee, unit_time, random.randint(1, 10_000)]))
print(json.dumps(records))
