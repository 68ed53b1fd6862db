"""How to try a turtles program: every order of a few turtles, then the tricky cases."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from random import Random

from solvers.batches import Batches, Traits
from solvers.builtin.grading import Output
from solvers.judging.causes import Causes
from solvers.judging.task import Attempt, Limits, Runner, Task, Try
from solvers.judging.verdict import Finding
from solvers.turtles import RULES, TRICKY
from solvers.turtles.parsing import size
from solvers.turtles.stacks import Stacks

_NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
# Two turtles, which a program that compares only part of a name takes for one.
_LOOK_ALIKES = [
    ("Sir Bo", "King Bo"),
    ("Bo Slow", "Bo Quick"),
    ("Al B. Cy", "Al D. Cy"),
    ("Mr. Bo", "Mr Bo"),
    ("Jo Ann", "JoAnn"),
    ("Jo Ann", "Ann Jo"),
    ("Max", "Maxi"),
    ("Amy", "Aym"),
    ("T1", "T2"),
    ("7", "07"),
]


def _batches() -> list[Sequence[Stacks]]:
    orders = [
        [Stacks(_NAMES[:n], goal) for goal in permutations(_NAMES[:n])]
        for n in range(1, len(_NAMES) + 1)
    ]
    random, shuffled = Random(0), []
    for n in (6, 7, 8, 12, 30, 100, 200):  # here the start is in no order either
        names = [f"T{number}" for number in range(1, n + 1)]
        shuffled.append(Stacks(random.sample(names, n), random.sample(names, n)))
    swaps = [
        Stacks(two, two[::-1]) for pair in _LOOK_ALIKES for two in (pair, pair[::-1])
    ]
    return [*orders, TRICKY, swaps, shuffled]


def _smaller(case: Stacks, fails: Callable[[Stacks], bool]) -> Iterator[Stacks]:
    """Takes out all the turtles it can: half at a time, then a quarter, and so on."""
    step = len(case.start) // 2
    while step:
        at = 0
        while at < len(case.start):
            gone = set(case.start[at : at + step])
            fewer = Stacks(
                *([name for name in stack if name not in gone] for stack in case)
            )
            if fewer.start and fails(fewer):
                yield (case := fewer)
            else:
                at += step
        step //= 2


def _traits(case: Stacks) -> list[tuple[bool, Finding]]:
    return [
        (len(case.start) == 1, Finding("only_value", what="n", value=1)),
        (not case.moves(), Finding("only_in_order")),
        (any(" " in name for name in case.start), Finding("only_spaced")),
    ]


def behaves_like_it(runner: Runner) -> bool:
    """It has no word of its own to print. But it prints some turtles of each case, and
    nothing else, which a program that merely sorts or echoes its lines does not."""
    cases = [
        Stacks(_NAMES[:3], _NAMES[2::-1]),
        Stacks(("Di", "Ed", "Flo"), ("Flo", "Di", "Ed")),
    ]
    printed = runner(RULES.write(cases)).output.split()
    names = [set(case.start) for case in cases]
    is_of_each = all(stack & set(printed) for stack in names)
    return is_of_each and set(printed) <= names[0] | names[1] and len(printed) <= 6


def task() -> Task:
    batches = Batches(RULES, _batches(), size, _smaller)

    def causes(worst: Attempt, tried: Sequence[Attempt], attempt: Try) -> Causes:
        """Half of a name shows in one case, and may crash a file of many."""
        own = RULES.diagnose(RULES.read(worst.input).cases, Output.of(worst.run.output))
        return own & {"name_cut_at_space"} or batches.causes(worst, tried, attempt)

    return replace(
        batches.task(Limits(seconds=1, megabytes=1024), least_seconds=2),
        causes=causes,
        in_common=Traits(RULES, _traits),
    )
