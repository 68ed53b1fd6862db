"""Every computer is linked to every other."""

import json

print(json.dumps(200))
print(json.dumps([[1] * 200] * 200))
