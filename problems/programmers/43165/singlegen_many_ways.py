"""Twenty ones, which reach this target in the most ways."""

import json

print(json.dumps([1] * 20))
print(json.dumps(2))
