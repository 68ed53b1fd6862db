import re


def solution(dartResult):
    """Lets a star double every throw so far, not just the last two."""
    total = 0
    for points, area, option in re.findall(r"(\d+)([SDT])([*#]?)", dartResult):
        score = int(points) ** ("SDT".index(area) + 1)
        total += -score if option == "#" else score
        if option == "*":
            total *= 2
    return total
