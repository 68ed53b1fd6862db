import json
import sys

lottos, _ = map(json.loads, sys.stdin)
legible = [number for number in lottos if number]
if len(set(legible)) < len(legible):
    sys.exit("only 0 may appear more than once in lottos")
