import json
import sys

sequence, k = map(json.loads, sys.stdin)
start = total = 0
for number in sequence:
    total += number
    while total > k:
        total -= sequence[start]
        start += 1
    if total == k:
        break
else:
    sys.exit("k must be the sum of some consecutive items of sequence")
