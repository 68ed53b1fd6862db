from collections import Counter
from itertools import combinations


def solution(orders, course):
    """Counts XY and YX apart."""
    menus = []
    for size in course:
        times = Counter()
        for order in orders:
            times.update(combinations(order, size))
        most = max([2, *times.values()])
        menus += ["".join(sorted(menu)) for menu in times if times[menu] == most]
    return sorted(menus)
