"""Finds the return values in what a person sends: in order, or beside their cases."""

import re
from collections.abc import Sequence

from solvers.forgiving.unwrapping import bare, narrowed
from solvers.nexpr.parsing import Case
from solvers.text.output import Output

# What a function can return: a number, or its language's word for nothing.
_VALUE = re.compile(
    r"-?\d{1,20}(\.\d+)?|None|undefined|null|NaN|-?inf(inity)?|false", re.I
)
_SEPARATORS = re.compile(r"[\s,;\[\](){}]+")  # in "4 3" and "[4, 3]"
_POINT_ZERO = re.compile(r"(?<=\d)\.0+$")  # Python's 4.0 equals 4
# Typed before an answer: "테스트 3:", "#3 ", "결과: "
_LABEL = re.compile(
    r"(?i)^(?:(?:테스트|test|case|#) ?#?\d+[:.) ]|(?:출력|결과|답|answer) ?[:=])"
)
# "5 12 → 4", "5, 12 -> 4", "N=5, number=12: 4"
_WITH_ITS_CASE = re.compile(r"^\D*(\d)\D+(\d{1,9})(?:->| - |[^\w-])++(\S+)")
# One test in Programmers' result panel, and its result if that is a wrong value.
_PANEL = re.compile(
    r"입력값\W+(\d)\W+(\d{1,9})\s+기댓값[^\w-]+(-?\d+)\s+실행 결과\W+(.+)"
)
_RETURNED = re.compile(r"실행한 결[괏과]값 ?(-?[\w.]+?) ?(?:이|\(이\)가|가)")


def is_a_value(text: str) -> bool:
    return bool(_VALUE.fullmatch(text))


def in_order(output: Output, most: int) -> list[str]:
    """A line of values gives each of them. Any other line counts as one answer."""
    lines = [line.strip() for line in output.lines if line.strip()]
    if output.pasted:
        lines = [_LABEL.sub("", line).strip() for line in bare(narrowed(lines))]
    answers: list[str] = []
    for line in lines:
        words = _SEPARATORS.split(line, maxsplit=most)
        words = [_POINT_ZERO.sub("", word) for word in words if word]
        answers += words if all(map(is_a_value, words)) else [line]
        if len(answers) > most:
            break
    return answers


def by_case(cases: Sequence[Case], lines: Sequence[str]) -> dict[Case, str] | None:
    """None unless the answers stand beside their cases."""
    if len(cases) > 100 or len(lines) > 1000:  # nobody copies that many
        return None
    lines = [line.strip()[:200] for line in lines]
    if tests := _PANEL.findall("\n".join(lines)):
        return {
            (int(n), int(m)): _in_the_panel(wanted, said)
            for n, m, wanted, said in tests
        }
    matches = filter(None, map(_WITH_ITS_CASE.fullmatch, lines))
    found = {(int(match[1]), int(match[2])): match[3] for match in matches}
    # "1 1 1" could be three bare answers, so one such line is not enough.
    return found if len(found.keys() & set(cases)) >= min(len(cases), 2) else None


def _in_the_panel(wanted: str, said: str) -> str:
    """A test that passed returned what was wanted. Others say what happened."""
    returned = _RETURNED.match(said)
    return returned[1] if returned else wanted if "통과" in said else said
