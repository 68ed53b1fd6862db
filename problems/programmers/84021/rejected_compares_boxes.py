from collections import Counter


def shapes(grid, mark):
    left = {
        (r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x == mark
    }
    found = Counter()
    while left:
        cells = [left.pop()]
        for r, c in cells:
            beside = left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            left -= beside
            cells.extend(beside)
        sides = sorted(max(axis) - min(axis) for axis in zip(*cells, strict=True))
        found[len(cells), *sides] += 1
    return found


def solution(game_board, table):
    """Takes shapes of the same area, height and width for the same shape."""
    fitting = shapes(game_board, 0) & shapes(table, 1)
    return sum(shape[0] * count for shape, count in fitting.items())
