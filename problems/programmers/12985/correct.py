def solution(n, a, b):
    """Each round halves a player's number, rounding up, until the two are one."""
    rounds = 0
    while a != b:
        a, b = (a + 1) // 2, (b + 1) // 2
        rounds += 1
    return rounds
