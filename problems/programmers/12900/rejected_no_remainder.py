def solution(n):
    """Forgets to take the remainder."""
    shorter, ways = 1, 1
    for _ in range(n - 1):
        shorter, ways = ways, shorter + ways
    return ways
