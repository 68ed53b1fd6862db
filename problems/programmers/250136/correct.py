def solution(land):
    """Finds each pool once, and adds its size to every column that it touches."""
    rows, columns = len(land), len(land[0])
    totals = [0] * columns
    for row in range(rows):
        for column in range(columns):
            if land[row][column]:
                pool = drain(land, row, column)
                for touched in {c for _, c in pool}:
                    totals[touched] += len(pool)
    return max(totals)


def drain(land, row, column):
    land[row][column] = 0
    pool = [(row, column)]
    for r, c in pool:  # the list grows as it is read, and so serves as a queue
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < len(land) and 0 <= x < len(land[0]) and land[y][x]:
                land[y][x] = 0
                pool.append((y, x))
    return pool
