UP, RIGHT = 1_000_000, 1  # a point is one number, and no walk is as wide as a row
STEPS = [UP, UP + RIGHT, RIGHT, RIGHT - UP, -UP, -UP - RIGHT, -RIGHT, UP - RIGHT]


def solution(arrows):
    """By Euler's formula, a connected drawing has lines - points + 1 rooms.

    Each move is two half steps, so that diagonals cross at a point."""
    here = 0
    points, lines = {here}, set()
    for arrow in arrows:
        for _ in range(2):
            there = here + STEPS[arrow]
            lines.add(here + there)  # only this line's ends have this sum
            points.add(there)
            here = there
    return len(lines) - len(points) + 1
