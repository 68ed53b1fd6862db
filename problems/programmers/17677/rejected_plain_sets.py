from itertools import pairwise


def pairs(text):
    return {a + b for a, b in pairwise(text.lower()) if (a + b).isalpha()}


def solution(str1, str2):
    """A set counts a repeated pair only once."""
    first, second = pairs(str1), pairs(str2)
    union = len(first | second)
    return 65536 * len(first & second) // union if union else 65536
