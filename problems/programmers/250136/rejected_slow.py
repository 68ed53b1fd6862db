def solution(land):
    """Searches the pools afresh for every column."""
    oil = {(r, c) for r, row in enumerate(land) for c, cell in enumerate(row) if cell}
    best = 0
    for column in range(len(land[0])):
        queue = [(r, column) for r in range(len(land)) if land[r][column]]
        seen = set(queue)
        for r, c in queue:
            for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if cell in oil and cell not in seen:
                    seen.add(cell)
                    queue.append(cell)
        best = max(best, len(seen))
    return best
