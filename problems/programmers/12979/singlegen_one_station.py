"""The longest street, nearly all of it bare."""

import json

print(json.dumps(200_000_000))
print(json.dumps([123_456_789]))
print(json.dumps(100))
