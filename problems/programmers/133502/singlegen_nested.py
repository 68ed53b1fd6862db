"""Each burger is inside the next. The site accepts deleting from the middle of a list,
so there are not too many for that."""

import json

print(json.dumps([1, 2] * 20_000 + [3, 1] * 20_000))
