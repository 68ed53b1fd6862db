"""The words of judging: a `Task` sets each `Case`, a `Runner` makes a `Run` of it, and
the task checks that."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol

from solvers.functions.signature import Signature
from solvers.judging.shapes import Made
from solvers.judging.verdict import NO_CAUSES, Causes, Finding, Result, Verdict
from solvers.text.decoding import Capacity, Source
from solvers.text.errors import Note
from solvers.text.stored import Stored, Text


@dataclass(frozen=True)
class Limits:
    seconds: float  # of CPU
    megabytes: int
    output: int = 2**20  # bytes
    has_allowances: bool = True  # for the slower languages, as at Baekjoon


class Origin(StrEnum):
    EXAMPLE = "example"
    SMALL = "small"
    LARGEST = "largest"


@dataclass(frozen=True)
class Case:
    input: Text
    answer: Text = ""
    origin: Origin = Origin.SMALL
    file: str = ""  # of the problem's folder, that it came from
    is_stated: bool = False  # its answer is from a file, and not the reference's alone
    made: Made | None = None


@dataclass(frozen=True)
class Run:
    """How a run ended. A jail fills in what it saw, and endings.py what that earns."""

    output: Text = ""  # what it printed or, for a function, what it returned
    fault: Result | None = None  # what it earns, whatever it printed
    why: Finding | None = None
    seconds: float = 0  # of CPU
    megabytes: float = 0  # at its peak
    errors: str = ""  # the end of standard error
    status: int = 0  # negative for a signal
    stopped: str = ""  # why the jail killed it: wall, deadline, memory, output, …
    made: Mapping[str, Stored] = field(default_factory=dict)  # files, by name
    warnings: Sequence[Note] = ()  # why the judge would refuse what ran
    is_warm: bool = False  # it shared a process with other cases


class Runner(Protocol):
    def __call__(self, case: Case) -> Run:
        """Runs the program in a process of its own."""

    def many(self, cases: Iterable[Case]) -> Iterator[Run]:
        """As a call for each, but small cases may share one warm process."""


@dataclass(frozen=True)
class Attempt:
    case: Case
    run: Run
    verdict: Verdict  # on this case alone

    @property
    def input(self) -> str:
        return str(self.case.input)

    @property
    def result(self) -> Result:
        return self.verdict.result


class Try(Protocol):
    """Runs the program on more inputs. It raises TimeoutError when time is up."""

    def __call__(self, text: str) -> Attempt: ...

    def many(self, cases: Iterable[Case]) -> Iterator[Attempt]: ...


class Task(ABC):
    """All that judging needs of a problem."""

    limits: Limits  # before a language's allowance
    least_seconds: float = 0  # whatever the allowance
    function: Signature | None = None
    takes_standard_input = False  # as well, from a program that lacks the function
    patience: float = 5  # seconds of CPU that more runs of a wrong program are worth
    counts_wrong_cases = False  # and so runs them all, if that is cheap
    needs_every_case = False  # for Accepted, however slow the program is
    preparing_seconds: float = 0  # on the clock so far, which a verdict does not count

    @abstractmethod
    def cases(self) -> Sequence[Case]:
        """Within each origin, in the order to try them."""

    def largest(self) -> Sequence[Case]:
        """More cases, which are made only for a program that has passed small ones."""
        return ()

    @abstractmethod
    def case_for(self, text: str) -> Case:
        """A valid input with its answer."""

    @abstractmethod
    def own_case(self, given: Source, capacity: Capacity) -> tuple[Case, list[Note]]:
        """The case for an input as somebody typed it, and notes on how it was read."""

    @abstractmethod
    def check(self, case: Case, output: Text) -> Verdict: ...

    def size(self, case: Case) -> tuple[int, ...]:
        """Of several failing cases, the least is shown, or else the first."""
        return ()

    def smaller(self, failure: Attempt, attempt: Try) -> Iterator[Attempt]:
        """Ever smaller failing attempts. The trial may stop after any."""
        return iter(())

    def causes(self, worst: Attempt, tried: Sequence[Attempt], attempt: Try) -> Causes:
        return NO_CAUSES

    def in_common(
        self, worst: Attempt, tried: Sequence[Attempt], attempt: Try
    ) -> Finding | None:
        """What the failing cases share."""
        return None

    def doubts(self, worst: Attempt | None) -> list[Finding]:
        """Why the problem's own faults leave this result in doubt, if they do."""
        return []

    def remarks(self, worst: Attempt, tried: Sequence[Attempt]) -> list[Finding]:
        return []
