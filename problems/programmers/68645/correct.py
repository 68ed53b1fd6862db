from itertools import cycle


def solution(n):
    """Goes down, right and up in turn. Each side is one cell shorter than the last."""
    rows = [[0] * (r + 1) for r in range(n)]
    directions = cycle([(1, 0), (0, 1), (-1, -1)])
    r, c, number = -1, 0, 0
    for length in range(n, 0, -1):
        down, right = next(directions)
        for _ in range(length):
            r, c, number = r + down, c + right, number + 1
            rows[r][c] = number
    return [number for row in rows for number in row]
