import math


def solution(brown, yellow):
    area = brown + yellow
    for height in range(3, math.isqrt(area) + 1):
        width = area // height
        if width * height == area and (width - 2) * (height - 2) == yellow:
            return [width, height]
    raise ValueError("no carpet has these counts")
