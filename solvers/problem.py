"""What a problem provides, so that solving, checking and recognising are written once.

A `Case` is one question of the problem: a pair for nexpr, an n for mulgame."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Generic

from solvers.judging.output import Output
from solvers.judging.verdict import Case, Verdict
from solvers.text.decoding import DEFAULT_LIMITS, Limits, Source
from solvers.text.errors import InputError, Note
from solvers.text.reading import Lines, read_lines
from solvers.text.tables import moves_columns, under_a_header
from solvers.text.unwrapping import bare, unwrapped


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
    fields: Sequence[str] = ()  # what people call a case's values, if those are numbers
    short_list: Sequence[Case] = ()  # for a judge that takes cases only by typing
    # The same problem at each judge that words its output in its own way.
    judges: Mapping[str, "Problem[Case]"] = field(default_factory=dict)

    def read(self, source: Source, limits: Limits = DEFAULT_LIMITS) -> Parsed[Case]:
        return self.read_from(read_lines(source, limits))

    def read_from(self, lines: Lines) -> Parsed[Case]:
        """The first reading that parses. If none does, the error that got furthest."""
        errors = []
        try:
            for reading in self.readings(lines):
                try:
                    return self.parse(reading)
                except InputError as error:
                    errors.append(error.with_traceback(None))  # which holds the lines
        except InputError as error:  # from a table or a sentence, which knows best
            if error.code != "empty" or not errors:
                raise
        raise max(reversed(errors), key=lambda error: error.line or 0)

    def readings(self, lines: Lines) -> Iterator[Lines]:
        """The plain one first, unless a header shows that it would be wrong."""
        is_table = moves_columns(bare(lines.rows[:20]), self.fields)
        if is_table and (table := under_a_header(lines, bare(lines.rows), self.fields)):
            yield table
            return
        yield lines
        yield from unwrapped(lines, self.fields)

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
