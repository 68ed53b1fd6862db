"""Boards that are nearly full, for large squares, or nearly empty."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
most = random.choice([3, 6, 10, 30])
rows, columns = random.randint(1, most), random.randint(1, most)
share = random.choice([0.1, 0.7, 0.85, 0.95])
print(
    json.dumps(
        [[int(random.random() < share) for _ in range(columns)] for _ in range(rows)]
    )
)
