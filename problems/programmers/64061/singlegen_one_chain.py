"""The basket fills with half of the dolls, and the other half empties it."""

import json

half = [[1 + (30 * r + c) % 100 for c in range(30)] for r in range(15)]
print(json.dumps(half + [row[::-1] for row in reversed(half)]))
print(json.dumps([1 + move % 30 for move in range(1000)]))
