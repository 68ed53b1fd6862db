import json
import sys

players, callings = map(json.loads, sys.stdin)
places = {name: at for at, name in enumerate(players)}
for name in callings:
    at = places[name]
    if at == 0:
        sys.exit("the runner who is first at the time is never called")
    passed = players[at - 1]
    players[at - 1], players[at] = name, passed
    places[name], places[passed] = at - 1, at
