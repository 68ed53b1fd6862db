def solution(n, k, enemy):
    """Skips a round only when the soldiers are too few for it."""
    for survived, count in enumerate(enemy):
        if count <= n:
            n -= count
        elif k > 0:
            k -= 1
        else:
            return survived
    return len(enemy)
