"""The largest board, with no wall."""

import json

print(json.dumps([[0] * 25 for _ in range(25)]))
