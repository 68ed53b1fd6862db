"""The most commands, which cross the opening and run into the longest video's end."""

import json

print(json.dumps("59:59"))
print(json.dumps("41:03"))
print(json.dumps("45:00"))
print(json.dumps("48:30"))
print(json.dumps(["next"] * 99 + ["prev"]))
