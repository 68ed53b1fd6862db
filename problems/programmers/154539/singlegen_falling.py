"""The most numbers, all of which wait for the very last."""

import json

print(json.dumps([*range(999_999, 0, -1), 1_000_000]))
