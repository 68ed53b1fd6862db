from itertools import combinations


def solution(number):
    return sum(sum(three) == 0 for three in combinations(number, 3))
