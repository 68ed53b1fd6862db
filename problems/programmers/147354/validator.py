import json
import sys

data, *_ = map(json.loads, sys.stdin)
if len({row[0] for row in data}) < len(data):
    sys.exit("no two rows may have the same first value")
