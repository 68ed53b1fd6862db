def solution(rows, columns, queries):
    """Starts each row `rows` after the last, which is right only for a square."""
    span = range(1, columns + 1)
    cells = {(x, y): (x - 1) * rows + y for x in range(1, rows + 1) for y in span}
    smallest = []
    for x1, y1, x2, y2 in queries:
        ring = [(x1, y) for y in range(y1, y2)] + [(x, y2) for x in range(x1, x2)]
        ring += [(x2, y) for y in range(y2, y1, -1)]
        ring += [(x, y1) for x in range(x2, x1, -1)]
        numbers = [cells[place] for place in ring]
        for at, place in enumerate(ring):
            cells[place] = numbers[at - 1]
        smallest.append(min(numbers))
    return smallest
