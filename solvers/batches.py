"""Makes a `Task` of a built-in problem whose input files hold many cases.

If a program dies, its buffered output dies with it. So a failing file is narrowed by
running parts of it: to the shortest failing beginning, then to that part's last case,
then to a smaller case like it."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from solvers.builtin.grading import Output, Question, Size
from solvers.builtin.rules import Rules
from solvers.judging.causes import NO_CAUSES, Causes
from solvers.judging.task import Attempt, Limits, Task, Try
from solvers.judging.verdict import Counterexample, Finding, Result, Verdict

_ABOUT_A_PASTE = {"missing", "empty", "unmatched"}


def check(problem: Rules[Question], text: str, output: str) -> Verdict:
    """The whole input is the counterexample, since a fault may take several cases."""
    cases = problem.read(text).cases
    graded = problem.grade(cases, replace(Output.of(output), complete=True))
    why = graded.counterexample.why if graded.counterexample else None
    example = Counterexample(text, problem.output(cases), output, why=why)
    findings = [found for found in graded.findings if found.code not in _ABOUT_A_PASTE]
    return Verdict(graded.result, len(cases), counterexample=example, findings=findings)


@dataclass(frozen=True)
class Traits(Generic[Question]):
    """Finds what the failing cases share: without such cases, every input passes."""

    problem: Rules[Question]
    # Whether a case has each trait, the most telling first.
    tests: Callable[[Question], list[tuple[bool, Finding]]]

    def of(self, case: Question) -> list[Finding]:
        return [trait for has_it, trait in self.tests(case) if has_it]

    def __call__(
        self, worst: Attempt, tried: Sequence[Attempt], attempt: Try
    ) -> Finding | None:
        read, write = self.problem.read, self.problem.write
        failed = [one for one in tried if one.result is not Result.ACCEPTED]
        inputs = [read(one.input).cases for one in failed]
        if sum(map(len, inputs)) < 2 or any(one.result.is_a_limit for one in failed):
            return None
        for trait in self.of(read(worst.input).cases[-1]):
            rests = ([c for c in cases if trait not in self.of(c)] for cases in inputs)
            runs = (attempt(write(rest)) for rest in rests if rest)
            others = (c for one in tried for c in read(one.input).cases)
            if any(trait not in self.of(case) for case in others) and all(
                one.result is Result.ACCEPTED for one in runs
            ):
                return trait
        return None


@dataclass(frozen=True)
class Batches(Generic[Question]):
    problem: Rules[Question]
    batches: Sequence[Sequence[Question]]  # the cheapest first
    size: Size[Question]
    # From a failing case, and a way to try another, ever smaller ones that fail.
    smaller_cases: Callable[[Question, Callable[[Question], bool]], Iterator[Question]]

    def task(self, limits: Limits, least_seconds: float) -> Task:
        return Task(
            [self.problem.write(batch) for batch in self.batches],
            self.problem.solve_text,
            lambda text, output: check(self.problem, text, output),
            limits,
            least_seconds,
            smaller=self.smaller,
            causes=self.causes,
        )

    def smaller(self, failed: Attempt, attempt: Try) -> Iterator[Attempt]:
        """It may swap the failure for a graver one, but never for a milder."""
        write, cases = self.problem.write, self.problem.read(failed.input).cases

        def fails(part: Sequence[Question]) -> bool:
            return attempt(write(part)).result.gravity >= failed.result.gravity

        if failed.result.is_a_limit:
            # Each part that fails costs the whole limit, so go straight to one case.
            last = max(
                (case for batch in self.batches for case in batch), key=self.size
            )
            alone = (case for case in [*cases, last] if fails([case]))
            if (found := next(alone, None)) is None:
                return
            last = found
        else:
            *before, last = cases[: _least(len(cases), lambda n: fails(cases[:n]))]
            if not fails([last]):  # it takes an earlier case to set the fault up
                yield attempt(write([*before, last]))
                pairs = ([first, last] for first in sorted(before, key=self.size))
                yield attempt(write(next(filter(fails, pairs), [*before, last])))
                return
        yield (failed := attempt(write([last])))
        if not failed.result.is_a_limit:
            for case in self.smaller_cases(last, lambda case: fails([case])):
                yield attempt(write([case]))

    def causes(self, worst: Attempt, tried: Sequence[Attempt], attempt: Try) -> Causes:
        """From the tricky cases and the culprits together, so that it explains both."""
        problem, size = self.problem, self.size
        culprits = problem.read(worst.input).cases
        if worst.result is Result.ACCEPTED or len(culprits) > 2:
            return NO_CAUSES

        def on(cases: Sequence[Question]) -> Attempt:
            return attempt(problem.write(cases))

        if problem.grade(culprits, Output.of(worst.run.output)).wrong and all(
            on([case]).result is Result.ACCEPTED for case in culprits
        ):
            return NO_CAUSES if worst.run.fault else frozenset(["state_not_reset"])
        cases = sorted([*problem.tricky, *culprits], key=size)
        if worst.run.fault and len(culprits) == 1:
            cases = [case for case in cases if size(case) < size(culprits[0])]
            return self._as_far_as_it_gets([*cases, *culprits], len(cases), on)
        return self._as_far_as_it_gets(cases, len(cases), on)

    def _as_far_as_it_gets(
        self,
        cases: Sequence[Question],
        most: int,
        on: Callable[[Sequence[Question]], Attempt],
    ) -> Causes:
        """Runs the longest beginning that ends normally, of at most `most` cases."""

        def dies(count: int) -> bool:
            return bool(on(cases[:count]).run.fault)

        if most and on(cases[:most]).result.is_a_limit:
            return NO_CAUSES  # a quicker machine would have got further
        count = _least(most, dies) - 1 if most and dies(most) else most
        run = on(cases[: count or 1]).run
        output = Output.of(run.output)
        if count == len(cases):
            return self.problem.diagnose(cases, replace(output, complete=True))
        crash = str(run.why.facts.get("text", "died")) if run.why else "died"
        return self.problem.diagnose(cases[: count + 1], replace(output, crash=crash))


def _least(length: int, fails: Callable[[int], bool]) -> int:
    """The least count that fails, given that `length` does. Many fail on anything."""
    if length == 1 or fails(1):
        return 1
    return bisect_left(range(length), True, lo=2, key=fails)
