from collections import deque


def solution(maps):
    """Marks a cell when it leaves the queue, so the queue holds it many times over."""
    rows, columns = len(maps), len(maps[0])
    queue = deque([(0, 0, 1)])
    while queue:
        r, c, steps = queue.popleft()
        if (r, c) == (rows - 1, columns - 1):
            return steps
        maps[r][c] = 0
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < rows and 0 <= x < columns and maps[y][x]:
                queue.append((y, x, steps + 1))
    return -1
