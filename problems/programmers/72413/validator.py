import json
import sys

n, s, a, b, fares = map(json.loads, sys.stdin)
neighbours = {place: set() for place in range(1, n + 1)}
for c, d, _ in fares:
    neighbours[c].add(d)
    neighbours[d].add(c)
reached = [s]
for place in reached:
    reached.extend(neighbours[place].difference(reached))
if a not in reached or b not in reached:
    sys.exit("there must be a way from s to a and to b")
