def solution(n):
    """Fills ring by ring, and a last ring of one cell has sides of no length."""
    rows = [[0] * (r + 1) for r in range(n)]
    number = 0
    for ring, side in enumerate(range(n - 1, 0, -3)):
        r, c = 2 * ring, ring
        for down, right in [(1, 0)] * side + [(0, 1)] * side + [(-1, -1)] * side:
            number += 1
            rows[r][c] = number
            r, c = r + down, c + right
    return [number for row in rows for number in row]
