"""The longest wall, all bare, and a roller that is one section short of it."""

import json

print(json.dumps(100_000))
print(json.dumps(99_999))
print(json.dumps(list(range(1, 100_001))))
