"""The most parts, and all of them wrong."""

import json

print(json.dumps(")(" * 500))
