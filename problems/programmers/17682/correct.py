import re

POWERS = {"S": 1, "D": 2, "T": 3}


def solution(dartResult):
    scores = []
    for points, area, option in re.findall(r"(\d+)([SDT])([*#]?)", dartResult):
        scores.append(int(points) ** POWERS[area])
        if option == "*":
            scores[-2:] = [2 * score for score in scores[-2:]]
        elif option == "#":
            scores[-1] *= -1
    return sum(scores)
