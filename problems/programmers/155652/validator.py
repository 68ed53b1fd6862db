import json
import sys

s, skip, _ = map(json.loads, sys.stdin)
if set(s) & set(skip):
    sys.exit("no letter of skip may be in s")
