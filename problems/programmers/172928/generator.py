"""Few obstacles and short moves, so that most moves are made."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
most = random.choice([4, 6, 20])
rows, columns = random.randint(3, most), random.randint(3, most)
park = [random.choices("OX", [7, 1], k=columns) for _ in range(rows)]
park[random.randrange(rows)][random.randrange(columns)] = "S"
routes = [
    f"{random.choice('NSWE')} {random.randint(1, min(most // 2, 9))}"
    for _ in range(random.randint(1, 2 * most))
]
print(json.dumps(["".join(row) for row in park]))
print(json.dumps(routes))
