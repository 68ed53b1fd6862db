def solution(n):
    """The last jump comes from one cell back or from two."""
    before, ways = 0, 1
    for _ in range(n):
        before, ways = ways, (before + ways) % 1234567
    return ways
