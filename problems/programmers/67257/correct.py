import re
from itertools import permutations
from operator import add, mul, sub

OPERATIONS = {"+": add, "-": sub, "*": mul}


def value(text, signs):
    """The first of the signs binds least, so the text is cut at it first."""
    if not signs:
        return int(text)
    first, *others = (value(part, signs[1:]) for part in text.split(signs[0]))
    for other in others:
        first = OPERATIONS[signs[0]](first, other)
    return first


def solution(expression):
    signs = set(re.findall("[-+*]", expression))
    return max(abs(value(expression, order)) for order in permutations(signs))
