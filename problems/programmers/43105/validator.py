import json
import sys

for number, row in enumerate(json.load(sys.stdin), 1):
    if len(row) != number:
        sys.exit(f"row {number} of triangle must have a length of {number}")
