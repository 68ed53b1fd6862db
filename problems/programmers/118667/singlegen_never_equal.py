"""The total is even, but no moves halve it."""

import json

size = 300_000
print(json.dumps([2] * size))
print(json.dumps([2] * (size - 1) + [4]))
