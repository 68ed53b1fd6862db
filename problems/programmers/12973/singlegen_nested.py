"""Only the middle is a pair at first, and everything goes in the end."""

import json
from string import ascii_lowercase

half = (ascii_lowercase * 20_000)[:500_000]
print(json.dumps(half + half[::-1]))
