"""Grades nexpr's answers. The judge compares return values, so their layout is free."""

from collections.abc import Sequence
from dataclasses import replace

from solvers.judging.causes import NO_CAUSES, Causes, is_shifted
from solvers.judging.grading import tally, unmatched
from solvers.judging.verdict import Finding, Result, Verdict
from solvers.nexpr.answers import by_case, in_order, is_a_value
from solvers.nexpr.layers import min_uses
from solvers.nexpr.mistakes import causes_in
from solvers.nexpr.parsing import Case, size, write
from solvers.nexpr.textbook import rounding_down
from solvers.text.output import Output


def grade(cases: Sequence[Case], output: Output) -> Verdict:
    listed, answers, odd = _answered(cases, output)
    if output.pasted and any(map(str.isdecimal, odd)):  # an answer, in a form we lack
        return unmatched(len(cases), answers, odd)
    right, wrong = _marked(listed, answers)
    if wrong and len(answers) > len(cases):
        return unmatched(len(cases), answers, odd or answers[0])
    verdict = tally(listed, lambda at: f"{right[at]}\n", answers, wrong, size, write)
    if missing := len(cases) - len(listed):
        why = [Finding("not_listed", count=missing)]
        verdict = replace(
            verdict, result=Result.WRONG_ANSWER, missing=missing, findings=why
        )
    return replace(verdict, total=len(cases))


def diagnose(cases: Sequence[Case], output: Output) -> Causes:
    cases, answers, _ = _answered(cases, output)
    right, wrong = _marked(cases, answers)
    if not wrong and len(answers) == len(cases):
        differs = any(str(a) != b for a, b in zip(right, answers, strict=True))
        return frozenset(["floor_division"] if differs else [])
    if is_shifted([str(uses) for uses in right[:1000]], answers[:1000]):
        return frozenset(["shifted_lines"])
    is_lined_up = len(answers) <= len(cases)
    return causes_in(cases, answers, wrong) if wrong and is_lined_up else NO_CAUSES


def _answered(
    cases: Sequence[Case], output: Output
) -> tuple[Sequence[Case], list[str], str]:
    """The cases that it speaks of, its answers, and the first that is no value."""
    if (labelled := by_case(cases, output.lines)) is not None:
        listed = [case for case in cases if case in labelled]
        return listed, [labelled[case] for case in listed], ""
    answers = in_order(output, most=len(cases) + 1000)
    return cases, answers, next((a for a in answers if not is_a_value(a)), "")


def _marked(cases: Sequence[Case], answers: list[str]) -> tuple[list[int], list[int]]:
    """The right answers, and the indexes of the wrong ones."""
    right = [min_uses(*case) for case in cases]
    pairs = enumerate(zip(right, answers, strict=False))
    differing = (at for at, (ours, theirs) in pairs if str(ours) != theirs)
    return right, [at for at in differing if not _rounds_down(cases[at], answers[at])]


def _rounds_down(case: Case, answer: str) -> bool:
    """It only ever saves the eighth use or the ninth, so few cases need its table."""
    one_fewer = {8: "7", -1: "8"}.get(min_uses(*case))
    return answer == one_fewer and answer == str(rounding_down(*case))
