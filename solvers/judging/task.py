"""The words of judging: a `Task` sets inputs, and a `Runner` gives a `Run` for each."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from solvers.judging.causes import NO_CAUSES, Causes
from solvers.judging.verdict import Finding, Result, Verdict


@dataclass(frozen=True)
class Limits:
    seconds: float  # of CPU
    megabytes: int
    output: int = 2**20  # bytes


@dataclass(frozen=True)
class Function:
    """What a judge calls with an input's whole numbers, instead of giving it a file."""

    name: str
    parameters: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"


@dataclass(frozen=True)
class Run:
    output: str = ""  # what it printed or, for a function, what it returned
    fault: Result | None = None  # what it earns, whatever it printed
    why: Finding | None = None
    seconds: float = 0
    megabytes: float = 0
    errors: str = ""  # the end of standard error


Runner = Callable[[str], Run]


@dataclass(frozen=True)
class Attempt:
    input: str
    run: Run
    verdict: Verdict  # on this input alone

    @property
    def result(self) -> Result:
        return self.verdict.result


Try = Callable[[str], Attempt]
Found = TypeVar("Found")
# From the smallest failure, the attempts on a task's inputs, and a way to make more.
Asking = Callable[[Attempt, Sequence[Attempt], Try], Found]


@dataclass(frozen=True)
class Task:
    """All that judging needs of a problem."""

    inputs: Collection[str]  # in the order to try them
    answer: Callable[[str], str]
    check: Callable[[str, str], Verdict]  # of an input and an output
    limits: Limits  # before a language's allowance
    least_seconds: float = 0  # whatever the allowance
    function: Function | None = None
    is_valid: Callable[[str], bool] = lambda text: True  # asked after a failure
    size: Callable[[str], tuple[int, ...]] = lambda text: ()  # else the first is least
    # From a failing attempt, ever smaller ones. It may be stopped after any.
    smaller: Callable[[Attempt, Try], Iterator[Attempt]] = lambda failed, _: iter(())
    causes: Asking[Causes] = lambda *_: NO_CAUSES
    in_common: Asking[Finding | None] = lambda *_: None  # to all the failing cases
    review: Callable[[Verdict], Verdict] = lambda verdict: verdict  # the last word
    patience: float = 5  # seconds of CPU that more runs of a wrong program are worth

    def attempt(self, runner: Runner, text: str) -> Attempt:
        run = runner(text)
        if run.fault:
            findings = [run.why] if run.why else []
            return Attempt(text, run, Verdict(run.fault, findings=findings))
        return Attempt(text, run, self.check(text, run.output))
