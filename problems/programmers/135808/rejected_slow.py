def solution(k, m, score):
    """Copies all the apples that are left after each box."""
    apples = sorted(score, reverse=True)
    profit = 0
    while len(apples) >= m:
        profit += apples[m - 1] * m
        apples = apples[m:]
    return profit
