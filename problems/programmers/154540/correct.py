def solution(maps):
    """Takes each island off the map as it adds up its food."""
    land = {}
    for r, row in enumerate(maps):
        land.update({(r, c): int(cell) for c, cell in enumerate(row) if cell != "X"})
    islands = []
    while land:
        start, food = land.popitem()
        stack = [start]
        while stack:
            r, c = stack.pop()
            for place in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if place in land:
                    food += land.pop(place)
                    stack.append(place)
        islands.append(food)
    return sorted(islands) or [-1]
