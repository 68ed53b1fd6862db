"""Few different words in a column, so that keys need several columns."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
width = random.randint(1, random.choice([4, 8, 8]))
words = ["a", "b", "c", "1", "2", "abcd1234"]
columns = [random.sample(words, random.randint(2, 5)) for _ in range(width)]
height = random.randint(2, random.choice([5, 10, 20]))
rows = {tuple(column[at] for column in columns) for at in (0, 1)}
rows |= {tuple(map(random.choice, columns)) for _ in range(height - 2)}
print(json.dumps(random.sample(sorted(rows), len(rows))))
