"""The largest maze. A fifth of it is walls, but none near the two corners."""

import random

random.seed(1)
print(100, 100)
for r in range(100):
    cells = (
        "0" if 4 < r + c < 194 and random.random() < 0.2 else "1" for c in range(100)
    )
    print("".join(cells))
