"""Programmers 42895: make a number from the fewest uses of one digit."""

from collections.abc import Iterator, Sequence

from solvers.nexpr import parsing
from solvers.nexpr.cases import SHORT_LIST, TRICKY
from solvers.nexpr.expression import Expression
from solvers.nexpr.grading import diagnose, grade
from solvers.nexpr.layers import DIGIT, JUDGE_USES, NUMBER, first_reached, min_uses
from solvers.nexpr.parsing import Case
from solvers.nexpr.search import shortest
from solvers.nexpr.textbook import rounding_down
from solvers.problem import Problem

__all__ = [
    "DIGIT",
    "JUDGE_USES",
    "NUMBER",
    "PROBLEM",
    "Case",
    "Expression",
    "first_reached",
    "min_uses",
    "rounding_down",
    "shortest",
    "solve_text",
]


def _solve(cases: Sequence[Case]) -> Iterator[str]:
    lines = {uses: f"{uses}\n" for uses in range(-1, JUDGE_USES + 1)}  # shared by all
    return (lines[min_uses(digit, number)] for digit, number in cases)


PROBLEM = Problem(
    name="nexpr",
    parse=parsing.parse,
    fit=parsing.fit,
    write=parsing.write,
    solve=_solve,
    grade=grade,
    diagnose=diagnose,
    tricky=TRICKY,
    fields=("N", "number"),
    short_list=SHORT_LIST,
)
solve_text = PROBLEM.solve_text
