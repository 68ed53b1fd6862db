"""Digits near 5, where the way to go depends on the next one, and carries."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
print(
    json.dumps(
        int(
            random.choice("14569")
            + "".join(random.choices("04455569", k=random.randint(1, 7)))
        )
    )
)
