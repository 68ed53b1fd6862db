"""The fewest moves from one stack to another."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from heapq import nlargest
from typing import NamedTuple

from solvers.errors import InputError, clip

Stack = Sequence[str]  # top first


class Case(NamedTuple):
    """Two orders of the same distinct names."""

    start: Stack
    goal: Stack

    def moves(self) -> list[str]:
        """Those that stay are the goal's longest bottom part that the start already holds in the
        same order. The rest of the goal moves, bottom first."""
        upward = reversed(self.goal)
        wanted = next(upward, None)
        for name in reversed(self.start):
            if name == wanted:
                wanted = next(upward, None)
        return [] if wanted is None else [wanted, *upward]

    def after(self, moved: Sequence[str]) -> list[str]:
        """The stack once these turtles have each gone to the top."""
        gone = set(moved)
        return [*reversed(moved), *(name for name in self.start if name not in gone)]


def moves(start: Stack, goal: Stack) -> list[str]:
    """The turtles to send to the top, in order."""
    if fault := first_fault(start, goal):
        raise fault[1]
    return Case(start, goal).moves()


def solve(cases: Iterable[Case], judge: str) -> Iterator[str]:
    return ("\n".join([*case.moves(), "\n"]) for case in cases)


def first_fault(start: Stack, goal: Stack) -> tuple[int, InputError] | None:
    """Why these are not a case, and at which name, counting through the start and then the goal."""
    unused = set(start)
    distinct = len(unused)
    unused.difference_update(goal)
    if not unused and distinct == len(start) == len(goal):
        return None
    for offset, stack in (0, start), (len(start), goal):
        unseen = set(start)
        for at, name in enumerate(stack, offset):
            if name not in unseen:
                if name in start:
                    return at, InputError("repeated_name", name=clip(name))
                return at, _stranger(name, [other for other in start if other in unused])
            unseen.remove(name)
    at = next(at for at, name in enumerate(start) if name in unused)
    return at, InputError("missing_name", name=clip(start[at]))


def _stranger(name: str, unused: list[str]) -> InputError:
    """A typo is of a name that the goal lacks. True likeness is costly, so only three names get it."""

    def likeness(other: str) -> SequenceMatcher[str]:
        return SequenceMatcher(None, other[:100].casefold()[:100], name[:100].casefold()[:100])

    folded = name.casefold()
    same_but_for_case = [other for other in unused if other.casefold() == folded][:1]
    likely = same_but_for_case or nlargest(3, unused[:200], key=lambda other: likeness(other).quick_ratio())
    best = max(likely, key=lambda other: likeness(other).ratio(), default=None)
    if best is None or likeness(best).ratio() < 0.6:
        return InputError("unknown_name", name=clip(name))
    return InputError("misspelt_name", name=clip(name), suggestion=clip(best))
