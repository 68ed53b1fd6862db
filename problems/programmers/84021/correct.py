from collections import Counter


def shapes(grid, mark):
    """Counts the grid's shapes, each turned to the same one of its four turns."""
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
        turns = []
        for _ in range(4):
            cells = sorted((c, -r) for r, c in cells)
            y, x = cells[0]
            turns.append(tuple((r - y, c - x) for r, c in cells))
        found[min(turns)] += 1
    return found


def solution(game_board, table):
    fitting = shapes(game_board, 0) & shapes(table, 1)
    return sum(len(shape) * count for shape, count in fitting.items())
