def solution(rows, columns, queries):
    """In one flat list, each side of a border is a slice that moves by one step."""
    cells = list(range(1, rows * columns + 1))
    smallest = []
    for x1, y1, x2, y2 in queries:
        a, b = (x1 - 1) * columns + y1 - 1, (x1 - 1) * columns + y2 - 1  # top corners
        c, d = (x2 - 1) * columns + y1 - 1, (x2 - 1) * columns + y2 - 1  # bottom ones
        top, right = cells[a:b], cells[b:d:columns]
        bottom, left = cells[c + 1 : d + 1], cells[a + columns : c + 1 : columns]
        cells[a + 1 : b + 1] = top
        cells[b + columns : d + 1 : columns] = right
        cells[c:d] = bottom
        cells[a:c:columns] = left
        smallest.append(min(top + right + bottom + left))
    return smallest
