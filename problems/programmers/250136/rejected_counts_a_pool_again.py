def solution(land):
    """Adds a pool each time that the pipe enters it."""
    oil = {(r, c) for r, row in enumerate(land) for c, cell in enumerate(row) if cell}
    totals = [0] * len(land[0])
    while oil:
        pool = [oil.pop()]
        for r, c in pool:
            near = {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & oil
            oil -= near
            pool.extend(near)
        for r, c in pool:
            if r == 0 or not land[r - 1][c]:
                totals[c] += len(pool)
    return max(totals)
