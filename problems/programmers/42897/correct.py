def best_in_a_row(houses):
    before = best = 0
    for money in houses:
        before, best = best, max(best, before + money)
    return best


def solution(money):
    """The first house or the last is left alone, and the rest form a row."""
    return max(best_in_a_row(money[1:]), best_in_a_row(money[:-1]))
