"""Each burger is inside the next."""

import json

print(json.dumps([1, 2] * 20_000 + [3, 1] * 20_000))
