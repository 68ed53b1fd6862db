"""Each row rises, so the best path keeps to the right edge."""

import json

print(json.dumps([list(range(1, r + 2)) for r in range(500)]))
