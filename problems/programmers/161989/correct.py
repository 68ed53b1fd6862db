def solution(n, m, section):
    """Each stroke starts at the first section that is still bare."""
    strokes = painted_to = 0
    for place in section:
        if place > painted_to:
            strokes += 1
            painted_to = place + m - 1
    return strokes
