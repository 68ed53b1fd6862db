import json
import sys

board = json.load(sys.stdin)
left = {(r, c) for r, row in enumerate(board) for c, x in enumerate(row) if not x}
reached = [(0, 0)]
for r, c in reached:
    beside = left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
    left -= beside
    reached.extend(beside)
if (len(board) - 1, len(board) - 1) in left:
    sys.exit("there must be a way from the start to the goal")
