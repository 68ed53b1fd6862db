"""Every computer is a network of its own."""

import json

print(json.dumps(200))
print(json.dumps([[int(a == b) for b in range(200)] for a in range(200)]))
