import math


def solution(arr):
    return math.lcm(*arr)
