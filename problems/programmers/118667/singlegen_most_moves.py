"""One number is half of the total, and lies where it takes the most moves."""

import json

size = 300_000
print(json.dumps([1] * size))
print(json.dumps([1] * (size - 2) + [2 * size - 1, 1]))
