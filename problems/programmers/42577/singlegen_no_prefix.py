"""Numbers of three lengths, none of which starts another, so no search ends early."""

import json
import random

random.seed(1)
starts = random.sample(range(10**7, 10**8), 100_000)
print(json.dumps([str(start) + random.choice(["", "1", "2345"]) for start in starts]))
