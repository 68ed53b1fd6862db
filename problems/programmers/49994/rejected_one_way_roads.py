STEPS = {"U": (0, 1), "D": (0, -1), "R": (1, 0), "L": (-1, 0)}


def solution(dirs):
    """Counts a road again when it is walked the other way."""
    x = y = 0
    roads = set()
    for letter in dirs:
        dx, dy = STEPS[letter]
        if abs(x + dx) <= 5 and abs(y + dy) <= 5:
            roads.add((x, y, letter))
            x, y = x + dx, y + dy
    return len(roads)
