"""Which problem an unlabelled input is for."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from solvers.forgiving.sentences import MOST_ROWS, names_all
from solvers.forgiving.tables import find_header
from solvers.forgiving.unwrapping import bare, narrowed, unwrapped
from solvers.problem import Fit, Rules
from solvers.text.errors import InputError
from solvers.text.reading import Lines


def recognise(lines: Lines, problems: Iterable[Rules[Any]]) -> list[str]:
    """The names of those that fit best. One means that the shape decides."""
    by_name = {problem.name: problem for problem in problems}
    if headed := [p for p in by_name.values() if _has_its_header(p, lines)]:
        return _most_names(headed)
    plain = {name: problem.fit(lines) for name, problem in by_name.items()}
    likely = _best(plain)
    if Fit.YES in plain.values():
        return likely
    if len(likely) == 1 and reads(by_name[likely[0]].parse, lines):
        return likely
    rows = bare(narrowed(lines.rows[:MOST_ROWS]))
    if labelled := [p for p in by_name.values() if names_all(rows, p.fields)]:
        return _most_names(labelled)
    return _best(
        {name: _unwrapped_fit(by_name[name], lines, plain[name]) for name in plain}
    )


def _has_its_header(problem: Rules[Any], lines: Lines) -> bool:
    """One name proves little in the first column: "N,target" is not mulgame's n."""
    header = find_header(lines.rows, problem.fields)
    return header is not None and header.columns != [0]


def _most_names(problems: list[Rules[Any]]) -> list[str]:
    """What names both N and number names an n too, but is not for mulgame."""
    return [max(problems, key=lambda problem: len(problem.fields)).name]


def reads(parse: Callable[[Lines], object], lines: Lines) -> bool:
    try:
        parse(lines)
    except InputError:
        return False
    return True


def _unwrapped_fit(problem: Rules[Any], lines: Lines, fit: Fit) -> Fit:
    header = find_header(lines.rows, problem.fields)
    if header and header.columns == [0] and header.width > 1:
        return Fit.MAYBE
    with suppress(InputError):
        for reading in unwrapped(lines, problem.fields):
            if (fit := problem.fit(reading)) is Fit.YES:
                break
    return fit


def _best(fits: Mapping[str, Fit]) -> list[str]:
    best = Fit.YES if Fit.YES in fits.values() else Fit.MAYBE
    return [name for name, fit in fits.items() if fit is best]
