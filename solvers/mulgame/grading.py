"""Grades mulgame's output, by the rules of the judge whose names it uses."""

from collections.abc import Sequence
from dataclasses import replace

from solvers.judging.grading import answer_lines, grade_lines, unmatched
from solvers.judging.output import Output
from solvers.judging.verdict import Result, Verdict
from solvers.mulgame.game import PLAYERS, solve
from solvers.mulgame.mistakes import diagnose, winner_in
from solvers.mulgame.parsing import size


def grade(cases: Sequence[int], output: Output, judge: str) -> Verdict[int]:
    """`judge` counts only for an output that names no player."""
    text = "\n".join(output.lines[:1000])
    judge = max([judge, *PLAYERS], key=lambda name: sum(map(text.count, PLAYERS[name])))
    if judge == "baekjoon":
        output = _as_baekjoon_reads(output)
    without_break = {line: line.rstrip() for line in solve([9, 10], judge)}
    expected = [without_break[line] for line in solve(cases, judge)]
    verdict = grade_lines(cases, expected, output, size)
    answers = answer_lines(expected, output)
    if verdict.result is Result.PRESENTATION_ERROR:
        return verdict
    causes = diagnose(cases, answers, judge, output)
    if "shifted_lines" in causes:
        return Verdict(Result.WRONG_ANSWER, len(cases), causes=causes)
    odd = next((line for line in answers if winner_in(line, judge) is None), None)
    if verdict.wrong and len(answers) > len(cases) and odd:
        verdict = unmatched(len(cases), answers, odd)
    return replace(verdict, causes=causes)


def _as_baekjoon_reads(output: Output) -> Output:
    """It ignores spaces at the end of a line, and blank lines at the end."""
    lines = [line.rstrip(" \t") for line in output.lines]
    while lines and not lines[-1]:
        lines.pop()
    return replace(output, lines=lines)
