"""Common wrong programs."""

from collections.abc import Iterable, Iterator, Sequence

from solvers.problem import Solver
from solvers.turtles.stacks import Case

MISTAKES: dict[str, Solver[Case]] = {}


def mistake(solve: Solver[Case]) -> Solver[Case]:
    MISTAKES[solve.__name__] = solve
    return solve


def _lines(names: Iterable[str], end: str = "") -> str:
    return "\n".join([*names, end])


@mistake
def reversed_moves(cases: Sequence[Case], judge: str) -> Iterator[str]:
    return (_lines(reversed(case.moves()), "\n") for case in cases)


@mistake
def only_the_matching_bottom(cases: Sequence[Case], judge: str) -> Iterator[str]:
    for start, goal in cases:
        movers = len(goal)
        while movers and start[movers - 1] == goal[movers - 1]:
            movers -= 1
        yield _lines(reversed(goal[:movers]), "\n")


@mistake
def no_blank_lines(cases: Sequence[Case], judge: str) -> Iterator[str]:
    return (_lines(case.moves()) for case in cases)


@mistake
def blank_lines_only_between(cases: Sequence[Case], judge: str) -> Iterator[str]:
    return (("\n" if at else "") + _lines(case.moves()) for at, case in enumerate(cases))
