import itertools
import json
import sys

points, routes = map(json.loads, sys.stdin)
if any(a == b for route in routes for a, b in itertools.pairwise(route)):
    sys.exit("a route may not visit one point twice in a row")
