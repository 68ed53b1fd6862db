"""Common wrong programs."""

from collections.abc import Iterable, Iterator, Sequence

from solvers.problem import Solver
from solvers.turtles.stacks import Case


def _lines(names: Iterable[str], end: str = "") -> str:
    return "\n".join([*names, end])


def reversed_moves(cases: Sequence[Case]) -> Iterator[str]:
    return (_lines(reversed(case.moves()), "\n") for case in cases)


def only_the_matching_bottom(cases: Sequence[Case]) -> Iterator[str]:
    for start, goal in cases:
        movers = len(goal)
        while movers and start[movers - 1] == goal[movers - 1]:
            movers -= 1
        yield _lines(reversed(goal[:movers]), "\n")


def no_blank_lines(cases: Sequence[Case]) -> Iterator[str]:
    return (_lines(case.moves()) for case in cases)


def blank_lines_only_between(cases: Sequence[Case]) -> Iterator[str]:
    return (
        ("\n" if at else "") + _lines(case.moves()) for at, case in enumerate(cases)
    )


MISTAKES: dict[str, Solver[Case]] = {
    "reversed_moves": reversed_moves,
    "only_the_matching_bottom": only_the_matching_bottom,
    "no_blank_lines": no_blank_lines,
    "blank_lines_only_between": blank_lines_only_between,
}
