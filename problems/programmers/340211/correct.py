from collections import Counter
from itertools import zip_longest


def path(stops):
    """Where a robot is at each second. Cell (r, c) is the number 1000 r + c."""
    r, c = stops[0]
    cells = [1000 * r + c]
    for to_r, to_c in stops[1:]:
        for goal, size in (1000 * to_r + c, 1000), (1000 * to_r + to_c, 1):
            step = size if goal > cells[-1] else -size
            cells += range(cells[-1] + step, goal + step, step)
        c = to_c
    return cells


def solution(points, routes):
    paths = [path([points[stop - 1] for stop in route]) for route in routes]
    dangers = 0
    for cells in zip_longest(*paths):
        counts = Counter(filter(None, cells))
        dangers += sum(count > 1 for count in counts.values())
    return dangers
