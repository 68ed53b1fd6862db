"""Slow, plain solutions, written from the rules alone, for the solvers to be compared with."""

import ast
import re
from collections import deque
from functools import cache


def toward_zero(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


@cache
def fewest_uses(digit, deepest=8, exact=False):
    """number -> uses, by listing every value of every expression, negative ones and zero included."""
    made, fewest = {}, {}
    for uses in range(1, deepest + 1):
        made[uses] = values = {int(str(digit) * uses)}
        for left in range(1, uses):
            for a in made[left]:
                for b in made[uses - left]:
                    values.update((a + b, a - b, a * b))
                    if b and not (exact and a % b):
                        values.add(toward_zero(a, b))
        for value in values:
            fewest.setdefault(value, uses)
    return {number: uses for number, uses in fewest.items() if 1 <= number <= 32000}


def evaluate(text: str) -> tuple[int, bool]:
    """The value under the judge's rules, and whether any division dropped a remainder."""

    def walk(node):
        if isinstance(node, ast.Constant):
            return node.value, False
        (a, left), (b, right) = walk(node.left), walk(node.right)
        if isinstance(node.op, ast.Div):
            return toward_zero(a, b), left or right or a % b != 0
        return {ast.Add: a + b, ast.Sub: a - b, ast.Mult: a * b}[type(node.op)], left or right

    return walk(ast.parse(text, mode="eval").body)


def without_one_pair_of_parentheses(text):
    opened = []
    for at, character in enumerate(text):
        if character == "(":
            opened.append(at)
        elif character == ")":
            start = opened.pop()
            yield text[:start] + text[start + 1 : at] + text[at + 1 :]


def expression_faults(text: str, digit: int, number: int, uses: int, exact: bool = False) -> list[str]:
    faults = []
    if not re.fullmatch(rf"[{digit}+\-*/() ]+", text) or text.count(str(digit)) != uses:
        faults.append(f"is not {uses} uses of {digit}")
    value, drops = evaluate(text)
    if value != number:
        faults.append(f"makes {value}")
    if exact and drops:
        faults.append("drops a remainder")
    for plainer in without_one_pair_of_parentheses(text):
        try:
            if evaluate(plainer) in ((number, False), (number, drops)):
                faults.append(f"could be {plainer}")
        except ZeroDivisionError:
            continue
    return faults


@cache
def mover_wins(n, p=1):
    return any(p * m >= n or not mover_wins(n, p * m) for m in range(2, 10))


def to_top(stack, name):
    assert name in stack
    return (name, *(other for other in stack if other != name))


def fewest_moves(start, goal):
    queue, seen = deque([(tuple(start), 0)]), {tuple(start)}
    while True:
        stack, distance = queue.popleft()
        if stack == tuple(goal):
            return distance
        for following in {to_top(stack, name) for name in stack} - seen:
            seen.add(following)
            queue.append((following, distance + 1))
