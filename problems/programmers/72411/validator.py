import json
import sys
from itertools import combinations

orders, course = map(json.loads, sys.stdin)
if all(len(set(a) & set(b)) < course[0] for a, b in combinations(orders, 2)):
    sys.exit("at least one course must be possible")
