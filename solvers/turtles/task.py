"""How to try a turtles program: every order of a few turtles, then the tricky cases."""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from random import Random

from solvers.batches import Batches
from solvers.judging.task import Limits, Task
from solvers.turtles import PROBLEM
from solvers.turtles.cases import TRICKY
from solvers.turtles.parsing import size
from solvers.turtles.stacks import Case

_NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")


def _batches() -> list[Sequence[Case]]:
    orders = [
        [Case(_NAMES[:n], goal) for goal in permutations(_NAMES[:n])]
        for n in range(1, len(_NAMES) + 1)
    ]
    random, shuffled = Random(0), []
    for n in (6, 7, 8, 12, 30, 100, 200):  # here the start is in no order either
        names = [f"T{number}" for number in range(1, n + 1)]
        shuffled.append(Case(random.sample(names, n), random.sample(names, n)))
    return [*orders, TRICKY, shuffled]


def _smaller(case: Case, fails: Callable[[Case], bool]) -> Iterator[Case]:
    """Takes out all the turtles it can: half at a time, then a quarter, and so on."""
    step = len(case.start) // 2
    while step:
        at = 0
        while at < len(case.start):
            gone = set(case.start[at : at + step])
            fewer = Case(
                *([name for name in stack if name not in gone] for stack in case)
            )
            if fewer.start and fails(fewer):
                yield (case := fewer)
            else:
                at += step
        step //= 2


def task() -> Task:
    batches = Batches(PROBLEM, _batches(), size, _smaller)
    return batches.task(Limits(seconds=1, megabytes=1024), least_seconds=2)
