from collections import deque
from itertools import product


def solution(rectangle, characterX, characterY, itemX, itemY):
    """Steps across between sides that are 1 apart."""
    outline = set()
    for left, bottom, right, top in rectangle:
        outline.update(product((left, right), range(bottom, top + 1)))
        outline.update(product(range(left, right + 1), (bottom, top)))
    for left, bottom, right, top in rectangle:
        outline -= {(x, y) for x, y in outline if left < x < right and bottom < y < top}
    steps = {(characterX, characterY): 0}
    queue = deque(steps)
    while queue:
        x, y = queue.popleft()
        for point in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if point in outline and point not in steps:
                steps[point] = steps[x, y] + 1
                queue.append(point)
    return steps[itemX, itemY]
