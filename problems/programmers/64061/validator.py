import itertools
import json
import sys

board, moves = map(json.loads, sys.stdin)
for upper, lower in itertools.pairwise(board):
    if any(doll and not below for doll, below in zip(upper, lower, strict=True)):
        sys.exit("no doll may be above an empty cell")
