from collections import Counter


def solution(want, number, discount):
    wanted = sorted(Counter(dict(zip(want, number, strict=True))).elements())
    starts = range(len(discount) - 9)
    return sum(sorted(discount[day : day + 10]) == wanted for day in starts)
