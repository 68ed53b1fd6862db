STEPS = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


def solution(arrows):
    """Misses the room that is closed where two diagonals cross."""
    here = (0, 0)
    points, lines = {here}, set()
    for arrow in arrows:
        dx, dy = STEPS[arrow]
        there = (here[0] + dx, here[1] + dy)
        lines.add(frozenset([here, there]))
        points.add(there)
        here = there
    return len(lines) - len(points) + 1
