"""Ten goods in turn, so that every day is right."""

import json

want = [letter * 12 for letter in "abcdefghij"]
print(json.dumps(want))
print(json.dumps([1] * 10))
print(json.dumps(want * 10_000))
