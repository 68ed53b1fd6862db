def solution(m, n, puddles):
    """Gives the first row and column one way each, even behind a puddle."""
    ways = [[1] * m for _ in range(n)]
    for y in range(n):
        for x in range(m):
            if [x + 1, y + 1] in puddles:
                ways[y][x] = 0
            elif x and y:
                ways[y][x] = ways[y - 1][x] + ways[y][x - 1]
    return ways[-1][-1] % 1_000_000_007
