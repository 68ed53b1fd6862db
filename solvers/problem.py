"""What a problem provides, so that solving, checking and recognising are written once.

A `Case` is one question of the problem: a pair for nexpr, an n for mulgame."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Generic, TypeVar

from solvers.text.decoding import DEFAULT_LIMITS, Limits, Source
from solvers.text.errors import Note
from solvers.text.reading import Lines, read_lines

Case = TypeVar("Case")

Solver = Callable[[Sequence[Case]], Iterable[str]]  # the output, a piece for each case


class Fit(Enum):
    """How much some lines look like a problem's input."""

    NO = auto()
    MAYBE = auto()
    YES = auto()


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
    show: Callable[[Case], Sequence[str]]  # the lines of one case in an input file
    blank_after_case: bool = False  # else each case is one line of output
    # The same problem at each judge that words its output in its own way.
    judges: Mapping[str, "Problem[Case]"] = field(default_factory=dict)
    words: Sequence[str] = ()  # by which this judge's output is known

    def read(self, source: Source, limits: Limits = DEFAULT_LIMITS) -> Parsed[Case]:
        return self.parse(read_lines(source, limits))

    def output(self, cases: Sequence[Case]) -> str:
        return "".join(self.solve(cases))

    def solve_text(self, text: Source, judge: str = "") -> str:
        """The judge's exact output for an input file."""
        return self.at(judge).output(self.read(text).cases)

    def at(self, judge: str) -> "Problem[Case]":
        return self.judges.get(judge, self)
