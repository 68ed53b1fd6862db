import json
import sys
from itertools import permutations
from operator import add, mul, sub

OPERATIONS = {"+": add, "-": sub, "*": mul}


def value(text, signs):
    if not signs:
        return int(text)
    first, *others = (value(part, signs[1:]) for part in text.split(signs[0]))
    for other in others:
        first = OPERATIONS[signs[0]](first, other)
        if abs(first) >= 2**63:
            sys.exit("every step must stay within 2^63 - 1, in any order of operators")
    return first


expression = json.load(sys.stdin)
for order in permutations("+-*"):
    value(expression, order)
