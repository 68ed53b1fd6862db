"""Loose conditions and few scores, so that many applicants match and tie."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
TRAITS = ["cpp java python", "backend frontend", "junior senior", "chicken pizza"]
scores = random.sample(range(1, random.choice([12, 300, 100_001])), 5)
info, query = [], []
for _ in range(random.randint(1, random.choice([5, 12, 100]))):
    traits = [random.choice(options.split()) for options in TRAITS]
    info.append(f"{' '.join(traits)} {random.choice(scores[:4])}")
for _ in range(random.randint(1, 8)):
    wanted = [random.choice([trait, "-"]) for trait in random.choice(info).split()[:4]]
    query.append(f"{' and '.join(wanted)} {random.choice(scores)}")
print(json.dumps(info))
print(json.dumps(query))
