"""Whether an output is the answer, for a problem with no checker.

White space at the end of a line or of the output does not count, and a line break is as
good as a space. Leading spaces do count, as they must for a problem that draws."""

import re
from collections.abc import Iterator
from io import StringIO
from itertools import zip_longest

from solvers.judging.verdict import Result
from solvers.text.decoding import each_line

_WORD = re.compile(r"\S+")


def compare(right: str, given: str) -> Result:
    if right == given or _flat(right) == _flat(given):
        return Result.ACCEPTED
    # A line that ends with a space, where the answer has two in a row.
    if right.rstrip().replace("\n", " ") == given.rstrip().replace("\n", " "):
        return Result.ACCEPTED
    return (
        Result.WRONG_ANSWER
        if first_difference(right, given)
        else Result.PRESENTATION_ERROR
    )


def _flat(text: str) -> str:
    flat = StringIO()  # a list of lines would take many times the memory
    flat.writelines(line.rstrip(" \t") + " " for line in each_line(text))
    return flat.getvalue().rstrip(" ")


def words(text: str) -> Iterator[re.Match[str]]:
    return _WORD.finditer(text)


def first_difference(right: str, given: str) -> tuple[int, int, str, str] | None:
    """Its line and its place there, from 1, and both words; "" for a missing one."""
    for ours, theirs in zip_longest(words(right), words(given)):
        if not (ours and theirs and ours[0] == theirs[0]):
            text, at = (found := theirs or ours).string, found.start()
            before = words(text[text.rfind("\n", 0, at) + 1 : at])
            place = text.count("\n", 0, at) + 1, sum(1 for _ in before) + 1
            return *place, ours[0] if ours else "", theirs[0] if theirs else ""
    return None
