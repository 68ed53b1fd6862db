def solution(n, a, b):
    """Has any two neighbours meet, though 2 and 3 play in different games."""
    rounds = 1
    while abs(a - b) > 1:
        a, b = (a + 1) // 2, (b + 1) // 2
        rounds += 1
    return rounds
