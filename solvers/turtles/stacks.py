"""The fewest moves from one stack to another.

A moved turtle lands above all that never move. So those that stay must be the bottom of
the goal, and in that order from the start. Keep as many as that allows. Each of the
others moves once, the lowest in the goal first."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

Stack = Sequence[str]  # top first


class Stacks(NamedTuple):
    """Two orders of the same distinct names."""

    start: Stack
    goal: Stack

    def moves(self) -> list[str]:
        movers = list(self.goal)
        for name in reversed(self.start):
            if name == movers[-1]:
                movers.pop()  # it can stay
        return movers[::-1]

    def stranger_among(self, moved: Sequence[str]) -> str | None:
        names = dict.fromkeys(self.start)  # a large set takes more memory
        return next((name for name in moved if name not in names), None)

    def after(self, moved: Sequence[str]) -> list[str]:
        """The stack once these turtles have gone to the top, in this order."""
        on_top = dict.fromkeys(reversed(moved))  # only a turtle's last move counts
        return [*on_top, *(name for name in self.start if name not in on_top)]


def solve(cases: Iterable[Stacks]) -> Iterator[str]:
    """A name on each line, and then a blank line."""
    return ("\n".join([*case.moves(), "\n"]) for case in cases)
