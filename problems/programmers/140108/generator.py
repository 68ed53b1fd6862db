"""Two or three letters, so that parts grow long."""

import json
import random
import sys
from string import ascii_lowercase

random.seed(int(sys.argv[1]))
letters = random.sample(ascii_lowercase, random.randint(2, 3))
print(
    json.dumps(
        "".join(random.choices(letters, k=random.randint(1, random.choice([12, 200]))))
    )
)
