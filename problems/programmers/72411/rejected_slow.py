from itertools import combinations


def solution(orders, course):
    """Tries every set of the dishes that anybody ordered."""
    dishes = sorted(set("".join(orders)))
    menus = []
    for size in course:
        most, best = 2, []
        for menu in combinations(dishes, size):
            times = sum(all(dish in order for dish in menu) for order in orders)
            if times > most:
                most, best = times, []
            if times == most:
                best.append("".join(menu))
        menus += best
    return sorted(menus)
