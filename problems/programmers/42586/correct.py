import math


def solution(progresses, speeds):
    releases = []
    release_day = 0
    for progress, speed in zip(progresses, speeds, strict=True):
        days = math.ceil((100 - progress) / speed)
        if days > release_day:
            release_day = days
            releases.append(0)
        releases[-1] += 1
    return releases
