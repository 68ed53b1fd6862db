"""Programmers 42895: make a number from the fewest uses of one digit."""

from collections.abc import Iterator, Sequence

from solvers.nexpr import parsing
from solvers.nexpr.cases import tricky_input
from solvers.nexpr.expression import Expression
from solvers.nexpr.layers import DIGIT, JUDGE_USES, NUMBER, first_reached, min_uses
from solvers.nexpr.mistakes import MISTAKES, floor_division
from solvers.nexpr.parsing import Case
from solvers.nexpr.search import shortest
from solvers.problem import Problem

__all__ = [
    "DIGIT",
    "JUDGE_USES",
    "NUMBER",
    "PROBLEM",
    "Case",
    "Expression",
    "first_reached",
    "floor_division",
    "min_uses",
    "shortest",
    "solve_text",
]


def _solve(cases: Sequence[Case]) -> Iterator[str]:
    return (f"{min_uses(digit, number)}\n" for digit, number in cases)


PROBLEM = Problem(
    name="nexpr",
    parse=parsing.parse,
    fit=parsing.fit,
    show=parsing.show,
    solve=_solve,
    mistakes=MISTAKES,
    cases=tricky_input,
)
solve_text = PROBLEM.solve_text
