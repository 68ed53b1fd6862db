"""Which problem an unlabelled input or program is for."""

from collections.abc import Iterable, Mapping
from typing import Any

from solvers.problem import Fit, Problem
from solvers.text.reading import Lines


def recognise(lines: Lines, problems: Iterable[Problem[Any]]) -> list[str]:
    """The names of those that fit best. One means that the shape decides."""
    return _best({problem.name: problem.fit(lines) for problem in problems})


def recognise_program(source: str, problems: Iterable[Problem[Any]]) -> list[str]:
    return _best({problem.name: problem.programs.fit(source) for problem in problems})


def _best(fits: Mapping[str, Fit]) -> list[str]:
    best = Fit.YES if Fit.YES in fits.values() else Fit.MAYBE
    return [name for name, fit in fits.items() if fit is best]
