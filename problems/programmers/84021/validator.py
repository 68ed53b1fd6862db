import json
import sys

game_board, table = map(json.loads, sys.stdin)
for name, grid, mark in ("game_board", game_board, 0), ("table", table, 1):
    left = {
        (r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x == mark
    }
    if not left:
        sys.exit(f"{name} must have a {mark}")
    while left:
        cells = [left.pop()]
        for r, c in cells:
            beside = left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            left -= beside
            cells.extend(beside)
        if len(cells) > 6:
            sys.exit(f"at most six {mark}s may be joined in {name}")
