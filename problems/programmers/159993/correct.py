def solution(maps):
    """One search from the lever measures both halves of the way."""
    cells = {(r, c): cell for r, row in enumerate(maps) for c, cell in enumerate(row)}
    places = {cell: place for place, cell in cells.items()}
    steps = {places["L"]: 0}
    queue = [places["L"]]
    for r, c in queue:
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if cells.get(near, "X") != "X" and near not in steps:
                steps[near] = steps[r, c] + 1
                queue.append(near)
    if places["S"] in steps and places["E"] in steps:
        return steps[places["S"]] + steps[places["E"]]
    return -1
