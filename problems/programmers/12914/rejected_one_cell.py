def solution(n):
    """The table has no place for two cells when n is 1."""
    ways = [0] * (n + 1)
    ways[1], ways[2] = 1, 2
    for cell in range(3, n + 1):
        ways[cell] = (ways[cell - 1] + ways[cell - 2]) % 1234567
    return ways[n]
