def solution(m, n, puddles):
    """ways[x] counts the paths to column x of the row that is being filled."""
    flooded = {(x, y) for x, y in puddles}
    ways = [0] * (m + 1)
    ways[1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if (x, y) in flooded:
                ways[x] = 0
            else:
                ways[x] = (ways[x] + ways[x - 1]) % 1_000_000_007
    return ways[m]
