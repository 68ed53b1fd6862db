"""Grades mulgame's output, by the rules of the judge whose names it uses."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, zip_longest

from solvers.builtin.grading import Output, grade_spacing, squeezed, tally, unmatched
from solvers.judging.verdict import NO_CAUSES, Causes, Verdict
from solvers.mulgame.game import PLAYERS, solve
from solvers.mulgame.mistakes import causes_in, winner_in
from solvers.mulgame.parsing import size, write


def grade(cases: Sequence[int], output: Output, site: str) -> Verdict:
    """`site` counts only for an output that names no player."""
    site, expected, output = _as_read(cases, output, site)
    if _same_but_for_spaces(expected, output.lines):
        return grade_spacing(len(cases), expected, output)
    answers = _answer_lines(expected, output)
    pairs = enumerate(zip(expected, answers, strict=False))
    wrong = [at for at, (ours, theirs) in pairs if squeezed(ours) != squeezed(theirs)]
    odd = next((line for line in answers if winner_in(line, site) is None), None)
    if wrong and len(answers) > len(cases) and odd:
        return unmatched(len(cases), answers, odd)
    return tally(cases, lambda at: expected[at] + "\n", answers, wrong, size, write)


def diagnose(cases: Sequence[int], output: Output, site: str) -> Causes:
    site, expected, output = _as_read(cases, output, site)
    if _same_but_for_spaces(expected, output.lines) and not output.crash:
        return NO_CAUSES
    return causes_in(cases, _answer_lines(expected, output), site, output)


def site_of(text: str, otherwise: str) -> str:
    """The site whose players a program or its output names."""
    return max([otherwise, *PLAYERS], key=lambda s: sum(map(text.count, PLAYERS[s])))


def _as_read(
    cases: Sequence[int], output: Output, site: str
) -> tuple[str, list[str], Output]:
    """An output's site, the right lines there, and the output as that site reads it."""
    site = site_of("\n".join(output.lines[:1000]), site)
    without_break = {line: line.rstrip() for line in solve([9, 10], site)}
    expected = [without_break[line] for line in solve(cases, site)]
    return site, expected, _as_baekjoon_reads(output) if site == "baekjoon" else output


def _as_baekjoon_reads(output: Output) -> Output:
    """Baekjoon ignores spaces at the end of a line, and blank lines at the end."""
    lines = [line.rstrip(" \t") for line in output.lines]
    while lines and not lines[-1]:
        lines.pop()
    return replace(output, lines=lines)


def _same_but_for_spaces(ours: Sequence[str], theirs: Sequence[str]) -> bool:
    a, b = (chain.from_iterable(map(squeezed, lines)) for lines in (ours, theirs))
    return all(x == y for x, y in zip_longest(a, b))


def _answer_lines(expected: Sequence[str], output: Output) -> list[str]:
    """The filled lines, less a last one that was cut off when the program stopped."""
    answers = [line for line in output.lines if line.strip()]
    if output.mid_line and 0 < len(answers) < len(expected):
        last, right = answers[-1], expected[len(answers) - 1]
        if last != right and right.startswith(last):
            answers.pop()
    return answers
