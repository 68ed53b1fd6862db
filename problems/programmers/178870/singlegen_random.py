import json
import random

random.seed(1)
sequence = sorted(random.choices(range(1, 1001), k=300_000))
print(json.dumps(sequence))
print(sum(sequence[100_000:200_000]))
