"""A letter that takes all hundred presses."""

import json

print(json.dumps(["A" * 99 + "Z"]))
print(json.dumps(["Z", "Z" * 100, "AZ", "ZB"]))
