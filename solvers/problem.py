"""What a problem provides, so that solving, checking and recognising are written once.

A `Case` is one question of the problem: a pair for nexpr, an n for mulgame."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Generic

from solvers.judging.output import Output
from solvers.judging.verdict import Case, Verdict
from solvers.text.decoding import DEFAULT_LIMITS, Limits, Source
from solvers.text.errors import Note
from solvers.text.reading import Lines, read_lines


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
class Programs(Generic[Case]):
    """How to try a program that was written for a problem."""

    fit: Callable[[str], Fit]  # how much a source looks like one
    batches: Callable[[], Sequence[Sequence[Case]]]  # its inputs, the cheapest first
    size: Callable[[Case], tuple[int, ...]]
    # From a failing case, and a way to try another, to the smallest that still fails.
    smallest: Callable[[Case, Callable[[Case], bool]], Case] = lambda case, fails: case
    function: str | None = None  # what the judge calls, if it hands over no file


@dataclass(frozen=True)
class Problem(Generic[Case]):
    name: str
    parse: Callable[[Lines], Parsed[Case]]
    fit: Callable[[Lines], Fit]
    write: Callable[[Sequence[Case]], str]  # an input file, the reverse of `parse`
    solve: Callable[[Sequence[Case]], Iterable[str]]  # a piece of output for each case
    grade: Callable[[Sequence[Case], Output], Verdict[Case]]
    tricky: Sequence[Case]
    programs: Programs[Case]
    short_list: Sequence[Case] = ()  # for a judge that takes cases only by typing
    # The same problem at each judge that words its output in its own way.
    judges: Mapping[str, "Problem[Case]"] = field(default_factory=dict)

    def read(self, source: Source, limits: Limits = DEFAULT_LIMITS) -> Parsed[Case]:
        return self.parse(read_lines(source, limits))

    def output(self, cases: Sequence[Case]) -> str:
        return "".join(self.solve(cases))

    def solve_text(self, text: Source, judge: str = "") -> str:
        """The judge's exact output for an input file."""
        return self.at(judge).output(self.read(text).cases)

    def at(self, judge: str) -> "Problem[Case]":
        return self.judges.get(judge, self)

    def as_in(self, text: str) -> "Problem[Case]":
        """At the judge whose words this program or output uses."""

        def words_used(judge: "Problem[Case]") -> int:
            return sum(word in text for word in set(judge.output(self.tricky).split()))

        if not self.judges:
            return self
        return replace(
            max([self, *self.judges.values()], key=words_used), judges=self.judges
        )
