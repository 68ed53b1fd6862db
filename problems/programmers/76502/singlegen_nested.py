"""The longest string, as five nests that are each a hundred deep."""

import json

print(json.dumps(("([{(" * 25 + ")}])" * 25) * 5))
