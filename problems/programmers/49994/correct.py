STEPS = {"U": (0, 1), "D": (0, -1), "R": (1, 0), "L": (-1, 0)}


def solution(dirs):
    """A road is the set of its two ends, so it is the same in both directions."""
    x = y = 0
    roads = set()
    for letter in dirs:
        dx, dy = STEPS[letter]
        if abs(x + dx) <= 5 and abs(y + dy) <= 5:
            roads.add(frozenset([(x, y), (x + dx, y + dy)]))
            x, y = x + dx, y + dy
    return len(roads)
