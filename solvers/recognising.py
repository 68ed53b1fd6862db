"""Which problem an unlabelled input is for."""

from collections.abc import Iterable
from typing import Any

from solvers.problem import Fit, Problem
from solvers.text.reading import Lines


def recognise(lines: Lines, problems: Iterable[Problem[Any]]) -> list[str]:
    """The names of those that fit best. One means that the shape decides."""
    fits = {problem.name: problem.fit(lines) for problem in problems}
    best = Fit.YES if Fit.YES in fits.values() else Fit.MAYBE
    return [name for name, fit in fits.items() if fit is best]
