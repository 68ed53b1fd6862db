def solution(money):
    """Forgets that the first house and the last are neighbours."""
    before = best = 0
    for amount in money:
        before, best = best, max(best, before + amount)
    return best
