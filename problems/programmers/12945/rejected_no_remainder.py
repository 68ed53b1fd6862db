def solution(n):
    """Forgets to take the remainder."""
    current, following = 0, 1
    for _ in range(n):
        current, following = following, current + following
    return current
