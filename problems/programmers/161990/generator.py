"""A few files, so that the drag does not cover the whole screen."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
rows, columns = (random.randint(1, random.choice([6, 15, 50])) for _ in range(2))
wallpaper = [["."] * columns for _ in range(rows)]
for _ in range(random.randint(1, 5)):
    random.choice(wallpaper)[random.randrange(columns)] = "#"
print(json.dumps(["".join(row) for row in wallpaper]))
