def solution(n):
    """A floor ends with one upright tile, or with two that lie down."""
    shorter, ways = 1, 1
    for _ in range(n - 1):
        shorter, ways = ways, (shorter + ways) % 1_000_000_007
    return ways
