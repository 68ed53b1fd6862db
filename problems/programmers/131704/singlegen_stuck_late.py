"""Every second box waits, and the last two are asked for the wrong way round."""

import json

size = 200_000
print(json.dumps([*range(2, size + 1, 2), *range(size - 1, 3, -2), 1, 3]))
