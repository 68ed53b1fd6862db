"""One car that comes and goes five hundred times."""

import json
import random

random.seed(1)
records = []
for at, time in enumerate(sorted(random.sample(range(1439), 1000))):
    action = "OUT" if at % 2 else "IN"
    records.append(f"{time // 60:02}:{time % 60:02} 0042 {action}")
print(json.dumps([30, 1000, 7, 300]))
print(json.dumps(records))
