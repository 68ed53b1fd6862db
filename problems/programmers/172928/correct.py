STEPS = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}


def solution(park, routes):
    cells = {(r, c): cell for r, row in enumerate(park) for c, cell in enumerate(row)}
    r, c = next(place for place in cells if cells[place] == "S")
    for route in routes:
        direction, distance = route.split()
        dr, dc = STEPS[direction]
        way = [(r + dr * k, c + dc * k) for k in range(1, int(distance) + 1)]
        if all(cells.get(place, "X") != "X" for place in way):
            r, c = way[-1]
    return [r, c]
