"""What a check or a trial found, as data for others to word."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from solvers.judging.shapes import Made
from solvers.text.errors import Note
from solvers.text.stored import Text

Causes = frozenset[str]  # ids, each with a string under [cause] in the locales
NO_CAUSES: Causes = frozenset()


class Result(StrEnum):
    """From the mildest to the gravest. Of several, a program is told the gravest."""

    ACCEPTED = "accepted"
    PRESENTATION_ERROR = "presentation_error"
    UNFINISHED = "unfinished"  # for a reason of ours, before anything was wrong
    TIME_LIMIT = "time_limit"
    MEMORY_LIMIT = "memory_limit"
    RUNTIME_ERROR = "runtime_error"
    WRONG_ANSWER = "wrong_answer"
    COMPILE_ERROR = "compile_error"

    @property
    def gravity(self) -> int:
        return list(Result).index(self)

    @property
    def is_a_limit(self) -> bool:
        return self in (Result.UNFINISHED, Result.TIME_LIMIT, Result.MEMORY_LIMIT)


class Finding(Note):
    """Something seen in an output or a run."""

    table = "finding"


class Defect(Finding):
    """What a line of C or C++ does wrong, as a checking build saw it."""

    table = "defect"


class Caveat(Note):
    """Why the judge would refuse a program, whatever its logic."""

    table = "warning"


@dataclass(frozen=True)
class Counterexample:
    input: Text
    expected: Text
    given: Text | None  # None where nothing was printed
    place: int | None = None  # of the case, from 1, in the input that was checked
    why: Finding | None = None  # what the given answer really does
    made: Made | None = None


@dataclass(frozen=True)
class Verdict:
    result: Result
    total: int = 1  # cases
    wrong: int = 0  # of those that have an answer
    missing: int = 0
    counterexample: Counterexample | None = None
    causes: Causes = NO_CAUSES
    findings: Sequence[Finding] = ()
    fact: Finding | None = None  # true of every failing case that was run
    warnings: Sequence[Note] = ()
    seconds: float = 0  # that the slowest case took
    allowed_seconds: float = 0  # for each case
    megabytes: float = 0  # at the peak of any
    errors: str = ""  # the end of the counterexample's standard error
