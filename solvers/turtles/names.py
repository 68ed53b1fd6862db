"""Why two stacks are not a case: a repeated name, a missing one, or a typo."""

from difflib import SequenceMatcher
from heapq import nlargest
from typing import NamedTuple

from solvers.text.errors import InputError, clip
from solvers.turtles.stacks import Stack

TYPO_LIKENESS = 0.6  # from 0 to 1; any less alike, and it is simply another name


class Fault(NamedTuple):
    at: int  # counting through the start and then the goal
    error: InputError


def first_fault(start: Stack, goal: Stack) -> Fault | None:
    unseen = set(start)  # one set throughout, as it can take many megabytes
    distinct = len(unseen)
    unseen.difference_update(goal)
    if not unseen and distinct == len(start) == len(goal):
        return None
    for offset, stack in (0, start), (len(start), goal):
        unseen.update(start)
        for at, name in enumerate(stack, offset):
            if name in unseen:
                unseen.remove(name)
            elif name in start:
                return Fault(at, InputError("repeated_name", name=clip(name)))
            else:
                unseen.difference_update(goal)
                lacking = [other for other in start if other in unseen]
                return Fault(at, _stranger(name, lacking))
    at = next(at for at, name in enumerate(start) if name in unseen)
    return Fault(at, InputError("missing_name", name=clip(start[at])))


def _stranger(name: str, lacking: list[str]) -> InputError:
    """A typo is of a name that the goal lacks."""

    def likeness(other: str) -> SequenceMatcher[str]:
        a, b = other[:100].casefold(), name[:100].casefold()
        return SequenceMatcher(None, a[:100], b[:100])

    folded = name.casefold()
    likely = [other for other in lacking if other.casefold() == folded][:1]
    if not likely:  # true likeness is costly, so a rough one picks three names for it
        likely = nlargest(3, lacking[:200], key=lambda n: likeness(n).quick_ratio())
    best = max(likely, key=lambda other: likeness(other).ratio(), default=None)
    if best is None or likeness(best).ratio() < TYPO_LIKENESS:
        return InputError("unknown_name", name=clip(name))
    return InputError("misspelt_name", name=clip(name), suggestion=clip(best))
