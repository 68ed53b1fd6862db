"""What a check or a trial found, as data for others to word."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

from solvers.judging.causes import NO_CAUSES, Causes
from solvers.text.errors import Fact, Note

Case = TypeVar("Case")


class Result(StrEnum):
    ACCEPTED = "accepted"
    PRESENTATION_ERROR = "presentation_error"
    WRONG_ANSWER = "wrong_answer"
    RUNTIME_ERROR = "runtime_error"
    TIME_LIMIT = "time_limit"
    COMPILE_ERROR = "compile_error"
    UNFINISHED = "unfinished"  # a limit of ours stopped it before anything was wrong


@dataclass(frozen=True)
class Counterexample(Generic[Case]):
    cases: Sequence[Case]  # one, unless the fault takes several to show
    expected: str
    given: str | None  # None where nothing was printed
    place: int | None = None  # from 1, in the input that was checked
    why: Note | None = None  # a finding on what the given answer really does


@dataclass(frozen=True)
class Verdict(Generic[Case]):
    result: Result
    total: int  # cases
    wrong: int = 0  # of those that have an answer
    missing: int = 0
    counterexample: Counterexample[Case] | None = None
    causes: Causes = NO_CAUSES
    findings: Sequence[Note] = ()


def finding(code: str, **facts: Fact) -> Note:
    """Something seen in an output or a run. Its string is under [finding]."""
    return Note(code, None, facts)
