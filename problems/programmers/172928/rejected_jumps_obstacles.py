STEPS = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}


def solution(park, routes):
    """Looks only at where a move ends, not at the cells on the way."""
    cells = {(r, c): cell for r, row in enumerate(park) for c, cell in enumerate(row)}
    r, c = next(place for place in cells if cells[place] == "S")
    for route in routes:
        dr, dc = STEPS[route[0]]
        end = r + dr * int(route[2]), c + dc * int(route[2])
        if cells.get(end, "X") != "X":
            r, c = end
    return [r, c]
