"""How to try a turtles program: every order of a few turtles, then the tricky cases."""

import re
from collections.abc import Callable, Sequence
from itertools import permutations
from random import Random

from solvers.problem import Fit, Programs
from solvers.text.programs import reads_input
from solvers.turtles.cases import TRICKY
from solvers.turtles.parsing import size
from solvers.turtles.stacks import Case

_NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
_ITS_WORDS = re.compile(r"(?i)turtle|거북|shell ?sort|\b10152\b")
# It has no word of its own to print, but it must keep names: a[i], vector<string>, …
_KEEPS_A_LIST = re.compile(
    r"\[|\.append\(|\b(list|vector|stack|deque|map)\b|List<|Map<"
)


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


def _smallest(case: Case, fails: Callable[[Case], bool]) -> Case:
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
                case = fewer
            else:
                at += step
        step //= 2
    return case


def _fit(source: str) -> Fit:
    if _ITS_WORDS.search(source):
        return Fit.YES
    return Fit.MAYBE if reads_input(source) and _KEEPS_A_LIST.search(source) else Fit.NO


PROGRAMS = Programs(_fit, _batches, size, _smallest)
