import json
import sys
from itertools import combinations

n, q, ans = map(json.loads, sys.stdin)
codes = combinations(range(1, n + 1), 5)
for guess, hits in zip(map(set, q), ans, strict=True):
    codes = [code for code in codes if len(guess.intersection(code)) == hits]
if not codes:
    sys.exit("some code must fit every reply")
