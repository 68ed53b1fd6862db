from collections import Counter


def solution(want, number, discount):
    """Stops one day early, before the last ten days."""
    wanted = Counter(dict(zip(want, number, strict=True)))
    starts = range(len(discount) - 10)
    return sum(Counter(discount[day : day + 10]) == wanted for day in starts)
