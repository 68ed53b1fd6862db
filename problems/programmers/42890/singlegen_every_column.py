"""The largest table, where each column is a key."""

import json

print(json.dumps([[f"row{r:02}at{c}" for c in range(8)] for r in range(20)]))
