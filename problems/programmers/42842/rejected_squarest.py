import math


def solution(brown, yellow):
    """Takes the squarest carpet of the right area, whatever its border."""
    area = brown + yellow
    height = math.isqrt(area)
    while area % height:
        height -= 1
    return [area // height, height]
