import json
import sys

_, road, _ = map(json.loads, sys.stdin)
if len({(min(a, b), max(a, b), c) for a, b, c in road}) < len(road):
    sys.exit("no road may be listed twice")
