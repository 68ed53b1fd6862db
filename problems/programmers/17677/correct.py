from collections import Counter
from itertools import pairwise


def pairs(text):
    return Counter(a + b for a, b in pairwise(text.lower()) if (a + b).isalpha())


def solution(str1, str2):
    first, second = pairs(str1), pairs(str2)
    union = (first | second).total()
    return 65536 * (first & second).total() // union if union else 65536
