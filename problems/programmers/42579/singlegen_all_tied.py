"""The most songs, all played as often, and all but one in the same genre."""

import json

print(json.dumps(["jazz"] + ["pop"] * 9999))
print(json.dumps([100_000] * 10_000))
