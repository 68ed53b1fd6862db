"""Tries a program in three steps: run the cases, narrow the gravest failure, and ask
for its cause. Then it builds the verdict, which nothing changes afterwards.

Time can run out in any step. That may cost a smaller counterexample or a cause, but it
never changes one: a cause is asked for only after narrowing has run to its end."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from solvers.judging.comparing import fact_about
from solvers.judging.task import Attempt, Case, Runner, Task
from solvers.judging.verdict import (
    NO_CAUSES,
    Causes,
    Counterexample,
    Finding,
    Result,
    Verdict,
)
from solvers.text.stored import Text

EVIDENCE = 10  # cases that a wrong program gets, counting from its first fault
NARROWING_SECONDS = 15  # of CPU, for the second and third steps together

_FAULTS = (Result.WRONG_ANSWER, Result.RUNTIME_ERROR)
# After one of these, the cases to come would only end the same way, or cost more.
_FINAL = [Result.COMPILE_ERROR, *(result for result in Result if result.is_a_limit)]


@dataclass
class Trial:
    task: Task
    runner: Runner
    # Runs a failing case once more, in a build that can say where it goes wrong.
    look_closer: Callable[[Case], list[Finding]] = lambda case: []
    tried: list[Attempt] = field(default_factory=list)  # on the task's own cases
    _known: dict[Text, Attempt] = field(default_factory=dict)  # by input
    _narrowing: dict[str, float] = field(default_factory=dict)  # seconds, by input

    def on_all_cases(self) -> Verdict:
        if not self.task.cases():
            return Verdict(Result.UNFINISHED, 0, findings=self.task.doubts(None))
        worst = self.run_the_cases()
        if worst.result is Result.COMPILE_ERROR:
            return worst.verdict
        causes, fact = NO_CAUSES, None
        with suppress(TimeoutError):
            if worst.result not in (Result.ACCEPTED, Result.UNFINISHED):
                for smaller in self.task.smaller(worst, self._try):
                    worst = smaller
            if worst.result is not Result.UNFINISHED:
                causes = self.task.causes(worst, self.tried, self._try)
            if worst.result in _FAULTS:
                fact = self.task.in_common(worst, self.tried, self._try)
        if doubts := self.task.doubts(worst):
            return Verdict(Result.UNFINISHED, len(self.tried), findings=doubts)
        if not (causes or self.task.function):
            fact = self._fact_about_outputs(worst) or fact
        return self._verdict(worst, causes, fact)

    def on_one_case(self, case: Case) -> Verdict:
        """For somebody's own input, which is shown even if the program is right."""
        return self._verdict(self._attempt(case), NO_CAUSES, None)

    def passes_a_case(self) -> bool:
        for case in self.task.cases():
            result = self._attempt(case).result
            if result in (Result.ACCEPTED, Result.PRESENTATION_ERROR):
                return True
            if result in _FINAL:
                break
        return False

    def _attempt(self, case: Case) -> Attempt:
        if case.input not in self._known:
            run = self.runner(case)
            if run.fault:
                verdict = Verdict(run.fault, findings=[run.why] if run.why else [])
            else:
                verdict = self.task.check(case, run.output)
            self._known[case.input] = Attempt(case, run, verdict)
        return self._known[case.input]

    def run_the_cases(self) -> Attempt:
        """Gives the gravest attempt, and of those the smallest. A slip in spacing is no
        fault to stop at, since worse may follow."""
        cases, since_a_fault = self.task.cases(), 0
        for case in cases:
            self.tried.append(attempt := self._attempt(case))
            if attempt.result in _FINAL:
                break
            if since_a_fault or attempt.result in _FAULTS:
                since_a_fault += 1
                if self._has_seen_enough(since_a_fault, len(cases)):
                    break
        size = self.task.size
        return min(self.tried, key=lambda one: (-one.result.gravity, size(one.case)))

    def _has_seen_enough(self, since_a_fault: int, total: int) -> bool:
        """Whether to stop running a program that is known to be wrong.

        More runs only add to what we can say of it. It gets ten, if those fit the
        task's patience: at 0.1 s a run they do, and at 1 s it stops at once."""
        each = sum(one.run.seconds for one in self.tried) / len(self.tried)
        if since_a_fault < EVIDENCE:
            return each * EVIDENCE > self.task.patience
        is_cheap = each * total <= self.task.patience / 2
        return not (self.task.counts_wrong_cases and is_cheap)

    def _try(self, text: str) -> Attempt:
        """One more input, while there is time for narrowing."""
        if sum(self._narrowing.values()) > NARROWING_SECONDS:
            raise TimeoutError
        attempt = self._attempt(self.task.case_for(text))
        if attempt.result is Result.UNFINISHED:  # which says nothing either way
            raise TimeoutError
        self._narrowing[text] = attempt.run.seconds
        return attempt

    def _fact_about_outputs(self, worst: Attempt) -> Finding | None:
        attempts = {one.case.input: one for one in [*self.tried, worst]}.values()
        failed = [one for one in attempts if one.result is not Result.ACCEPTED]
        if any(one.run.fault for one in failed):
            return None
        return fact_about([(one.case.answer, one.run.output) for one in failed])

    def _verdict(self, worst: Attempt, causes: Causes, fact: Finding | None) -> Verdict:
        case, run, tried = worst.case, worst.run, self.tried
        example = worst.verdict.counterexample or Counterexample(
            case.input,
            case.answer,
            None if run.fault and not run.output else run.output,
        )
        findings = [*worst.verdict.findings, *self.task.remarks(worst, tried)]
        if worst.result in _FAULTS:
            findings += self.look_closer(case)
        runs = [one.run for one in [*tried, worst]]
        warnings = {warning.code: warning for one in runs for warning in one.warnings}
        total, wrong = len(tried), 0
        if self.task.counts_wrong_cases and total == len(self.task.cases()):
            wrong = sum(one.result is Result.WRONG_ANSWER for one in tried)
        is_accepted = worst.result is Result.ACCEPTED and bool(tried)
        return replace(
            worst.verdict,
            total=sum(one.verdict.total for one in tried) if is_accepted else total,
            wrong=wrong,
            counterexample=None if is_accepted else example,
            causes=causes,
            findings=findings,
            fact=fact,
            warnings=list(warnings.values()),
            seconds=max(one.seconds for one in runs),
            megabytes=max(one.megabytes for one in runs),
            errors=run.errors,
        )
