"""What every problem provides, so that solving, checking and recognising are written once."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Generic, TypeVar

from solvers.decoding import DEFAULT_LIMITS, Limits, Source
from solvers.errors import Note
from solvers.reading import Lines, read_lines

Case = TypeVar("Case")

DEFAULT_JUDGE = "baekjoon"

# From the cases and a judge's name to the output, a piece for each case. A wrong solver yields its
# pieces one by one, so that a check can stop at the first that does not fit.
Solver = Callable[[Sequence[Case], str], Iterable[str]]


class Fit(IntEnum):
    """How much some lines look like a problem's input."""

    NO = 0
    MAYBE = 1
    YES = 2


@dataclass(frozen=True)
class Parsed(Generic[Case]):
    cases: Sequence[Case]
    notes: Sequence[Note]


@dataclass(frozen=True)
class Problem(Generic[Case]):
    name: str
    parse: Callable[[Lines], Parsed[Case]]
    fit: Callable[[Lines], Fit]
    solve: Solver[Case]
    mistakes: Mapping[str, Solver[Case]]
    cases: Callable[[], str]  # an input file of tricky cases
    show: Callable[[Case], Sequence[str]]  # the lines of one case, as they stand in an input file
    judges: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the words by which outputs differ
    blank_after_case: bool = False  # else each case is one line of output

    def read(self, source: Source, limits: Limits = DEFAULT_LIMITS) -> Parsed[Case]:
        return self.parse(read_lines(source, limits))

    def output(self, cases: Sequence[Case], judge: str = DEFAULT_JUDGE) -> str:
        return "".join(self.solve(cases, judge))

    def solve_text(self, text: Source, judge: str = DEFAULT_JUDGE) -> str:
        """The judge's exact output for an input file."""
        return self.output(self.read(text).cases, judge)
