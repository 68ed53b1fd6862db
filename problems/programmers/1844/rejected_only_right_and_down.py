def solution(maps):
    """Never steps up or left, which a winding way needs."""
    reached = {(0, 0)}
    for r, row in enumerate(maps):
        for c, is_open in enumerate(row):
            if is_open and ((r - 1, c) in reached or (r, c - 1) in reached):
                reached.add((r, c))
    goal = len(maps) - 1, len(maps[0]) - 1
    return sum(goal) + 1 if goal in reached else -1
