from itertools import permutations
from operator import add, mul, sub

OPERATIONS = {"+": add, "-": sub, "*": mul}


def value(text, signs):
    for sign in signs:
        left, found, right = text.partition(sign)
        if found:
            return OPERATIONS[sign](value(left, signs), value(right, signs))
    return int(text)


def solution(expression):
    """Cuts at the first of equal signs, so 5-2-1 is read as 5-(2-1)."""
    return max(abs(value(expression, order)) for order in permutations("+-*"))
