def solution(m, n, puddles):
    """Walks every path."""

    def ways(x, y):
        if x > m or y > n or [x, y] in puddles:
            return 0
        if (x, y) == (m, n):
            return 1
        return ways(x + 1, y) + ways(x, y + 1)

    return ways(1, 1) % 1_000_000_007
