"""Many equal numbers, of which none has a larger one."""

import json

print(json.dumps([7] * 100_000))
