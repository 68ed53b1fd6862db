def solution(maps):
    """Spreads only right and down, and so splits an island that bends back."""
    land = {}
    for r, row in enumerate(maps):
        land.update({(r, c): int(cell) for c, cell in enumerate(row) if cell != "X"})

    def food(r, c):
        if (r, c) not in land:
            return 0
        return land.pop((r, c)) + food(r + 1, c) + food(r, c + 1)

    return sorted(food(*place) for place in list(land) if place in land) or [-1]
