"""The longest wall, all bare, and the shortest roller."""

import json

print(json.dumps(100_000))
print(json.dumps(1))
print(json.dumps(list(range(1, 100_001))))
