"""Grades nexpr's answers. The judge compares return values, so their layout is free."""

from collections.abc import Sequence
from dataclasses import replace

from solvers.judging.causes import is_shifted
from solvers.judging.grading import tally, unmatched
from solvers.judging.output import Output
from solvers.judging.verdict import Result, Verdict, finding
from solvers.nexpr.answers import by_case, in_order, is_a_value
from solvers.nexpr.layers import min_uses
from solvers.nexpr.mistakes import diagnose
from solvers.nexpr.parsing import Case, size
from solvers.nexpr.textbook import rounding_down


def grade(cases: Sequence[Case], output: Output) -> Verdict[Case]:
    labelled = by_case(cases, output.lines)
    if labelled is None:
        answers = in_order(output, most=len(cases) + 1000)
        odd = next((answer for answer in answers if not is_a_value(answer)), "")
        # An answer, in a form we lack.
        if output.pasted and any(map(str.isdecimal, odd)):
            return unmatched(len(cases), answers, odd)
        return _graded(cases, answers, odd)
    listed = [case for case in cases if case in labelled]
    verdict = _graded(listed, [labelled[case] for case in listed], "")
    if missing := len(cases) - len(listed):
        why = [finding("not_listed", count=missing)]
        verdict = replace(
            verdict, result=Result.WRONG_ANSWER, missing=missing, findings=why
        )
    return replace(verdict, total=len(cases))


def _graded(cases: Sequence[Case], answers: list[str], odd: str) -> Verdict[Case]:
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
        return unmatched(len(cases), answers, odd or answers[0])
    return (
        replace(verdict, causes=diagnose(cases, answers, wrong)) if wrong else verdict
    )


def _rounds_down(case: Case, answer: str) -> bool:
    """It only ever saves the eighth use or the ninth, so few cases need its table."""
    one_fewer = {8: "7", -1: "8"}.get(min_uses(*case))
    return answer == one_fewer and answer == str(rounding_down(*case))
