from collections import deque


def solution(maps):
    rows, columns = len(maps), len(maps[0])
    steps = {(0, 0): 1}
    queue = deque(steps)
    while queue:
        r, c = queue.popleft()
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if (
                0 <= y < rows
                and 0 <= x < columns
                and maps[y][x]
                and (y, x) not in steps
            ):
                steps[y, x] = steps[r, c] + 1
                queue.append((y, x))
    return steps.get((rows - 1, columns - 1), -1)
