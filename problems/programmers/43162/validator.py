import json
import sys

n, computers = map(json.loads, sys.stdin)
for i in range(n):
    if computers[i][i] != 1:
        sys.exit(f"computers[{i}][{i}] must be 1")
    for j in range(i):
        if computers[i][j] != computers[j][i]:
            sys.exit(f"computers[{i}][{j}] must equal computers[{j}][{i}]")
