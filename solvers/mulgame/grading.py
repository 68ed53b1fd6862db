"""Grades mulgame's output, by the rules of the judge whose names it uses."""

from collections.abc import Sequence
from dataclasses import replace

from solvers.judging.causes import NO_CAUSES, Causes
from solvers.judging.grading import (
    answer_lines,
    grade_lines,
    same_but_for_spaces,
    unmatched,
)
from solvers.judging.verdict import Verdict
from solvers.mulgame.game import PLAYERS, solve
from solvers.mulgame.mistakes import causes_in, winner_in
from solvers.mulgame.parsing import size, write
from solvers.text.output import Output


def grade(cases: Sequence[int], output: Output, site: str) -> Verdict:
    """`site` counts only for an output that names no player."""
    site, expected, output = _as_read(cases, output, site)
    verdict = grade_lines(cases, expected, output, size, write)
    answers = answer_lines(expected, output)
    odd = next((line for line in answers if winner_in(line, site) is None), None)
    if verdict.wrong and len(answers) > len(cases) and odd:
        return unmatched(len(cases), answers, odd)
    return verdict


def diagnose(cases: Sequence[int], output: Output, site: str) -> Causes:
    site, expected, output = _as_read(cases, output, site)
    if same_but_for_spaces(expected, output.lines) and not output.crash:
        return NO_CAUSES
    return causes_in(cases, answer_lines(expected, output), site, output)


def site_of(text: str, otherwise: str) -> str:
    """The one whose players a program or its output names."""
    return max([otherwise, *PLAYERS], key=lambda s: sum(map(text.count, PLAYERS[s])))


def _as_read(
    cases: Sequence[int], output: Output, site: str
) -> tuple[str, list[str], Output]:
    site = site_of("\n".join(output.lines[:1000]), site)
    without_break = {line: line.rstrip() for line in solve([9, 10], site)}
    expected = [without_break[line] for line in solve(cases, site)]
    return site, expected, _as_baekjoon_reads(output) if site == "baekjoon" else output


def _as_baekjoon_reads(output: Output) -> Output:
    """It ignores spaces at the end of a line, and blank lines at the end."""
    lines = [line.rstrip(" \t") for line in output.lines]
    while lines and not lines[-1]:
        lines.pop()
    return replace(output, lines=lines)
