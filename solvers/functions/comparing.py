"""Whether a function returned the right value.

The two JSON texts are read side by side, a token at a time, so that an array of a
million items is never built."""

import json
import math
import re
from decimal import Decimal, InvalidOperation
from itertools import zip_longest

from solvers.functions.signature import Type

TOLERANCE = 1e-6  # for doubles: absolute, or relative where that allows more

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\w.+-]+|[^ \t\r\n]')
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?")


def same_value(kind: Type, answer: str, given: str) -> bool:
    """`answer` is JSON of this type. `given` may be anything at all."""
    if kind.base != "String":  # so that the usual right answer is equal as text
        answer, given = answer.replace(", ", ","), given.replace(", ", ",")
    if answer.strip() == given.strip():
        return True
    for right, found in zip_longest(_TOKEN.finditer(answer), _TOKEN.finditer(given)):
        if not right or not found:
            return False
        if right[0] != found[0] and not _same_item(kind.base, right[0], found[0]):
            return False
    return True


def first_unequal(kind: Type, answer: str, given: str) -> tuple[str, str, str] | None:
    """Where two arrays first differ, as `[2][0]`, and the token that each has there.
    An array that has ended there has ""."""
    indexes: list[int] = []
    for tokens in zip(_TOKEN.finditer(answer), _TOKEN.finditer(given), strict=False):
        right, found = (token[0] for token in tokens)
        if right != found and not _same_item(kind.base, right, found):
            if not indexes:
                return None
            if "," in (right, found):  # one goes on to another item
                indexes[-1] += 1
            where = "".join(f"[{index}]" for index in indexes)
            names = {"]": "", ",": "…"}
            return where, names.get(right, right), names.get(found, found)
        if right == "[":
            indexes.append(0)
        elif right == "]" and indexes:
            indexes.pop()
        elif right == "," and indexes:
            indexes[-1] += 1
    return None


def _same_item(base: str, right: str, found: str) -> bool:
    """For tokens that are spelled differently, as 4 and 4.0, or "é" and "\\u00e9"."""
    try:
        if base == "String":
            return bool(json.loads(right) == json.loads(found))
        if not _NUMBER.fullmatch(right) or not _NUMBER.fullmatch(found):
            return False
        if base == "double":
            return math.isclose(
                float(right), float(found), rel_tol=TOLERANCE, abs_tol=TOLERANCE
            )
        return Decimal(right) == Decimal(found)
    except (ValueError, InvalidOperation):
        return False
