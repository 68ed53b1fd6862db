"""Tries a program: chooses its inputs, finds the smallest that fails, and asks why.

A function is called on one case at a time, so each answer stands by itself. A program
that reads a file gets many cases at once, and if it dies its buffered output dies with
it. So a failing file is narrowed by running parts of it: to the shortest failing
beginning, then to that part's last case, then to a smaller case like it."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import IntEnum, auto
from typing import Generic

from solvers.judging.causes import NO_CAUSES, Causes
from solvers.judging.output import Output
from solvers.judging.runs import Ending, Run, Runner
from solvers.judging.verdict import Case, Counterexample, Result, Verdict, finding
from solvers.problem import Problem

NARROWING_SECONDS = 12  # after these, the smallest failing input so far will do
SETTLED_SECONDS, PATIENT_SECONDS = 6, 25  # how long a wrong function is tried for
_CASES_TO_SETTLE = 30

_RESULTS = {
    Ending.CRASH: Result.RUNTIME_ERROR,
    Ending.TOO_SLOW: Result.TIME_LIMIT,
    Ending.ENDLESS_OUTPUT: Result.WRONG_ANSWER,
    Ending.NOT_COMPILED: Result.COMPILE_ERROR,
    Ending.OUR_LIMIT: Result.UNFINISHED,
    Ending.NO_TIME_LEFT: Result.UNFINISHED,
}
_ABOUT_A_PASTE = {"missing", "empty", "unmatched"}


class _Gravity(IntEnum):
    """Narrowing may swap a failure for a graver one, never for a milder."""

    NONE = auto()
    SPACING = auto()
    UNFINISHED = auto()
    FAULT = auto()


_MILD = {
    Result.ACCEPTED: _Gravity.NONE,
    Result.PRESENTATION_ERROR: _Gravity.SPACING,
    Result.UNFINISHED: _Gravity.UNFINISHED,
}


def try_program(problem: Problem[Case], runner: Runner) -> Verdict[Case]:
    trial = _Trial(problem, runner)
    return trial.by_calls() if problem.programs.function else trial.by_files()


class _Trial(Generic[Case]):
    def __init__(self, problem: Problem[Case], runner: Runner) -> None:
        self.problem, self.programs, self.runner = problem, problem.programs, runner
        self._runs: dict[str, Run] = {}  # by input
        self._seconds = 0.0

    def run(self, cases: Sequence[Case]) -> Run:
        text = self.problem.write(cases)
        if text not in self._runs:
            self._runs[text] = self.runner(text)
            self._seconds += self._runs[text].seconds
        return self._runs[text]

    def verdict(self, cases: Sequence[Case]) -> Verdict[Case]:
        """On this input alone, which is also its counterexample."""
        run, why = self.run(cases), None
        if run.ending is Ending.NORMAL:
            graded = self.problem.grade(
                cases, replace(Output.of(run.output), complete=True)
            )
            result = graded.result
            why = graded.counterexample.why if graded.counterexample else None
            findings = [f for f in graded.findings if f.code not in _ABOUT_A_PASTE]
            findings += [] if run.output else [finding("silent")]
        else:
            result, findings = _RESULTS[run.ending], [run.why] if run.why else []
        if result in (Result.ACCEPTED, Result.COMPILE_ERROR):
            return Verdict(result, len(cases), findings=findings)
        expected = self.problem.as_in(run.output).output(cases)
        example = Counterexample(cases, expected, run.output[:10_000] or None, why=why)
        return Verdict(result, len(cases), counterexample=example, findings=findings)

    def gravity(self, cases: Sequence[Case]) -> _Gravity:
        return _MILD.get(self.verdict(cases).result, _Gravity.FAULT)

    def passes(self, cases: Sequence[Case]) -> bool:
        return self.gravity(cases) is _Gravity.NONE

    # A function

    def by_calls(self) -> Verdict[Case]:
        tried: list[Case] = []
        failing: list[Case] = []
        for case in (case for batch in self.programs.batches() for case in batch):
            ending = self.run([case]).ending
            if ending is Ending.NOT_COMPILED:
                return self.verdict([case])
            tried.append(case)
            if not self.passes([case]):
                failing.append(case)
            if ending in (Ending.TOO_SLOW, Ending.OUR_LIMIT, Ending.NO_TIME_LEFT):
                break  # the cases to come are costlier still
            if failing and self._has_seen_enough(tried):
                break
        answers = self._graded_answers(tried)
        if not failing:
            return answers
        # A wrong answer or a crash says more than a limit does.
        case = min(failing, key=lambda c: (self._hit_a_limit(c), self.programs.size(c)))
        verdict = self.verdict([case])
        if verdict.result is Result.UNFINISHED:
            return verdict
        wrong = sum(not self._hit_a_limit(case) for case in failing)
        return replace(verdict, total=len(tried), wrong=wrong, causes=answers.causes)

    def _hit_a_limit(self, case: Case) -> bool:
        return self.run([case]).ending not in (Ending.NORMAL, Ending.CRASH)

    def _has_seen_enough(self, tried: list[Case]) -> bool:
        """More cases could still refute a cause, so a quick program gets them all."""
        if self._seconds < SETTLED_SECONDS:
            return False
        if self._seconds > PATIENT_SECONDS:
            return True
        causes = self._graded_answers(tried).causes
        is_plenty = len(tried) >= _CASES_TO_SETTLE
        return "constant_answer" in causes or (is_plenty and bool(causes))

    def _graded_answers(self, cases: list[Case]) -> Verdict[Case]:
        """As if one run had printed them all."""
        answered = [case for case in cases if self.run([case]).ending is Ending.NORMAL]
        words = [self.run([case]).output.split() for case in answered]
        lines = [each[0] if len(each) == 1 else "?" for each in words]
        return self.problem.grade(answered, Output.of("\n".join(lines)))

    # A program that reads a file

    def by_files(self) -> Verdict[Case]:
        batches = self.programs.batches()
        failing = None
        for batch in batches:
            gravity = self.gravity(batch)
            if gravity is _Gravity.FAULT or (gravity > _Gravity.NONE and not failing):
                failing = batch
            if gravity > _Gravity.SPACING:
                break  # after a mere slip in spacing, look on for worse
        if not failing:
            return Verdict(Result.ACCEPTED, sum(map(len, batches)))
        if self.run(failing).ending in (Ending.NOT_COMPILED, Ending.NO_TIME_LEFT):
            return replace(self.verdict(failing), counterexample=None)
        culprits = self._narrowed(failing)
        verdict = self.verdict(culprits)
        if verdict.result is Result.UNFINISHED:
            return verdict
        return replace(verdict, causes=self._causes(culprits))

    def _narrowed(self, cases: Sequence[Case]) -> Sequence[Case]:
        gravity, until = self.gravity(cases), self._seconds + NARROWING_SECONDS

        def fails(part: Sequence[Case]) -> bool:
            if self._seconds > until or self.run(part).ending is Ending.NO_TIME_LEFT:
                return False
            return self.gravity(part) >= gravity

        count = _shortest(len(cases), lambda count: fails(cases[:count]))
        *before, last = cases[:count]
        if not before or fails([last]):
            return [self.programs.smallest(last, lambda case: fails([case]))]
        # It takes an earlier case to set the fault up.
        pairs = ([first, last] for first in sorted(before, key=self.programs.size))
        return next(filter(fails, pairs), [*before, last])

    def _causes(self, culprits: Sequence[Case]) -> Causes:
        """From the tricky cases and the culprits together, so that it explains both."""
        size, own = self.programs.size, self.run(culprits)
        if len(culprits) > 2:
            return NO_CAUSES
        if self._is_spoilt_by_another(culprits):
            return frozenset(["state_not_reset"])
        cases = sorted([*self.problem.tricky, *culprits], key=size)
        if own.ending is not Ending.NORMAL and len(culprits) == 1:
            cases = [case for case in cases if size(case) < size(culprits[0])]
            return self._graded_as_far_as_it_gets([*cases, *culprits], len(cases))
        return self._graded_as_far_as_it_gets(cases, len(cases))

    def _is_spoilt_by_another(self, cases: Sequence[Case]) -> bool:
        """Each is right alone, but together one gets a wrong answer."""
        run = self.run(cases)
        if run.ending is not Ending.NORMAL or not all(self.passes([c]) for c in cases):
            return False
        return self.problem.grade(cases, Output.of(run.output)).wrong > 0

    def _graded_as_far_as_it_gets(self, cases: Sequence[Case], most: int) -> Causes:
        """Runs the longest beginning that ends normally, of at most `most` cases."""

        def dies(count: int) -> bool:
            return self.run(cases[:count]).ending is not Ending.NORMAL

        count = _shortest(most, dies) - 1 if most and dies(most) else most
        output = Output.of(self.run(cases[: count or 1]).output)
        if count == len(cases):
            return self.problem.grade(cases, replace(output, complete=True)).causes
        why = self.run(cases[: count + 1]).why if count == 0 else None
        died = replace(
            output, crash=str(why.facts.get("text", why.code)) if why else "died"
        )
        return self.problem.grade(cases[: count + 1], died).causes


def _shortest(length: int, fails: Callable[[int], bool]) -> int:
    """The least count that fails, given that `length` does. Many fail on anything."""
    if length == 1 or fails(1):
        return 1
    return bisect_left(range(length), True, lo=2, key=fails)
