def solution(land):
    """a, b, c and d are the best totals that end in each column."""
    a = b = c = d = 0
    for row in land:
        a, b, c, d = (
            row[0] + max(b, c, d),
            row[1] + max(a, c, d),
            row[2] + max(a, b, d),
            row[3] + max(a, b, c),
        )
    return max(a, b, c, d)
