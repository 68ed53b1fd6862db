"""The longest single part that is wrong."""

import json

print(json.dumps(")" * 300 + "()" * 200 + "(" * 300))
