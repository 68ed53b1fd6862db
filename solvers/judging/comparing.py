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
    if right == given:
        return Result.ACCEPTED
    for form in cleaned, str.rstrip:  # the latter for two spaces in a row in the answer
        if form(right).replace("\n", " ") == form(given).replace("\n", " "):
            return Result.ACCEPTED
    differs = first_difference(right, given)
    return Result.WRONG_ANSWER if differs else Result.PRESENTATION_ERROR


def cleaned(text: str) -> str:
    """Without white space at the end of each line, and of the whole."""
    lines = StringIO()  # a list of them would take many times the memory
    lines.writelines(line.rstrip(" \t") + "\n" for line in each_line(text))
    return lines.getvalue().rstrip("\n")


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
