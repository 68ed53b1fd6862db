import json
import sys
from collections import defaultdict
from itertools import pairwise

tickets = json.load(sys.stdin)
flights = defaultdict(list)
for start, end in tickets:
    flights[start].append(end)
if not 3 <= len({airport for ticket in tickets for airport in ticket}) <= 10_000:
    sys.exit("there must be 3 to 10,000 airports")
stack, route = ["ICN"], []
while stack:
    if flights[stack[-1]]:
        stack.append(flights[stack[-1]].pop())
    else:
        route.append(stack.pop())
if sorted(map(list, pairwise(reversed(route)))) != sorted(tickets):
    sys.exit("a route from ICN must use every ticket")
