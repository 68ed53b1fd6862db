"""Every problem by name, and which of them an unlabelled input is for."""

from typing import Any

from solvers import mulgame, nexpr, turtles
from solvers.problem import Problem
from solvers.reading import Lines

PROBLEMS: dict[str, Problem[Any]] = {
    problem.name: problem for problem in (nexpr.PROBLEM, mulgame.PROBLEM, turtles.PROBLEM)
}


def recognise(lines: Lines) -> list[str]:
    """The problems that fit best. One means that the shape decides; none, that nothing fits."""
    fits = {name: problem.fit(lines) for name, problem in PROBLEMS.items()}
    best = max(fits.values())
    return [name for name, fit in fits.items() if fit and fit == best]
