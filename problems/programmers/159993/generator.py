"""Few enough walls that there is often a way out."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
rows, columns = (random.randint(5, random.choice([6, 12])) for _ in range(2))
cells = random.choices("OX", [random.randint(2, 4), 1], k=rows * columns - 3)
cells += "SEL"
random.shuffle(cells)
print(json.dumps(["".join(cells[r::rows]) for r in range(rows)]))
