"""Grades nexpr's answers. The judge compares return values, so their layout is free."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from solvers.judging.causes import is_shifted
from solvers.judging.grading import tally, unmatched
from solvers.judging.output import Output
from solvers.judging.verdict import Result, Verdict
from solvers.nexpr.layers import min_uses
from solvers.nexpr.mistakes import diagnose, is_a_value
from solvers.nexpr.parsing import Case, size
from solvers.nexpr.textbook import rounding_down

_SEPARATORS = re.compile(r"[\s,;\[\]]+")  # in "4 3" and "[4, 3]"
_POINT_ZERO = re.compile(r"(?<=\d)\.0+$")  # Python's 4.0 equals 4
_WITH_ITS_CASE = re.compile(r"\D*(\d)\D+(\d+)[^\w-]+(\S+)")  # "5 12 → 4", "5, 12: 4"
# One test in Programmers' result panel. Where it passed, the result is what was
# expected.
_PANEL = re.compile(
    r"입력값\W+(\d)\W+(\d+)\s+기댓값[^\w-]+(-?\d+)\s+실행 결과\W+"
    r"(?:테스트를 통과|실행한 결[괏과]값 ?(-?[\w.]+?) ?(?:이|\(이\)가|가))"
)


def grade(cases: Sequence[Case], output: Output) -> Verdict[Case]:
    answers = _answers(cases, output.lines)
    right = [min_uses(*case) for case in cases]
    pairs = enumerate(zip(right, answers, strict=False))
    differing = [at for at, (ours, theirs) in pairs if str(ours) != theirs]
    wrong = [at for at in differing if not _rounds_down(cases[at], answers[at])]
    verdict = tally(cases, lambda at: f"{right[at]}\n", answers, wrong, size)
    if verdict.result is Result.ACCEPTED:
        return replace(
            verdict, causes=frozenset(["floor_division"] if differing else [])
        )
    if is_shifted([str(uses) for uses in right[:1000]], answers[:1000]):
        return Verdict(
            Result.WRONG_ANSWER, len(cases), causes=frozenset(["shifted_lines"])
        )
    if wrong and len(answers) > len(cases):
        odd = next((answer for answer in answers if not is_a_value(answer)), answers[0])
        return unmatched(len(cases), answers, odd)
    return (
        replace(verdict, causes=diagnose(cases, answers, wrong)) if wrong else verdict
    )


def _rounds_down(case: Case, answer: str) -> bool:
    """It only ever saves the eighth use or the ninth, so few cases need its table."""
    one_fewer = {8: "7", -1: "8"}.get(min_uses(*case))
    return answer == one_fewer and answer == str(rounding_down(*case))


def _answers(cases: Sequence[Case], lines: Sequence[str]) -> list[str]:
    filled = [line.strip() for line in lines if line.strip()]
    if labelled := _beside_their_cases(cases, filled):
        return labelled
    answers: list[str] = []
    for line in filled:
        words = _SEPARATORS.split(line, maxsplit=len(cases) + 1)
        words = [_POINT_ZERO.sub("", word) for word in words if word]
        answers += words if all(map(is_a_value, words)) else [line]
        if len(answers) > len(cases) + 1000:  # enough to say that there are too many
            break
    return answers


def _beside_their_cases(cases: Sequence[Case], lines: list[str]) -> list[str]:
    """The answers, if each case stands beside its own."""
    if len(cases) > 100 or len(lines) > 1000:  # nobody copies that many
        return []
    lines = [line[:200] for line in lines]
    rows = [
        (n, m, got or wanted) for n, m, wanted, got in _PANEL.findall("\n".join(lines))
    ]
    matches = list(map(_WITH_ITS_CASE.fullmatch, lines))
    rows = rows or [(match[1], match[2], match[3]) for match in matches if match]
    found = {(int(digit), int(number)): answer for digit, number, answer in rows}
    answers = [found[case] for case in takewhile(found.__contains__, cases)]
    # "1 1 1" could be three bare answers.
    return answers if len(answers) == len(cases) or len(answers) > 1 else []
