"""The most boxes, all of which wait on the side belt."""

import json

print(json.dumps(list(range(1_000_000, 0, -1))))
