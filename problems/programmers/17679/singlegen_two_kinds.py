"""The largest board, with many rounds."""

import json
import random

random.seed(1)
print(json.dumps(30))
print(json.dumps(30))
print(json.dumps(["".join(random.choices("AZ", k=30)) for _ in range(30)]))
