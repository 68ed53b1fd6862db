"""The dearest trip there can be."""

import json

fares = [[place, place + 1, 100_000] for place in range(1, 200)]
for argument in 200, 1, 199, 200, fares:
    print(json.dumps(argument))
