"""Tries a program, in three steps: run the inputs, narrow the gravest failure, and ask
for its cause.

Time can run out in any of them. That may cost a smaller counterexample or a cause, but
it never changes one: a cause is asked for only after narrowing has run to its end."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from solvers.judging.causes import NO_CAUSES
from solvers.judging.facts import fact_about
from solvers.judging.task import Attempt, Runner, Task, Try
from solvers.judging.verdict import Counterexample, Result, Verdict

EVIDENCE = 10  # inputs that a wrong program gets, counting from its first fault
NARROWING_SECONDS = 15  # of CPU, for the second and third steps together

_FAULTS = [Result.WRONG_ANSWER, Result.RUNTIME_ERROR]
# After one of these, the inputs to come would only end the same way, or cost more.
_FINAL = [result for result in Result if result.is_a_limit] + [Result.COMPILE_ERROR]


class _OutOfTime(Exception):
    pass


def try_program(task: Task, runner: Runner) -> Verdict:
    attempt: Try = cache(partial(task.attempt, runner))
    tried = _run_the_inputs(task, attempt)
    if not tried:
        return task.review(Verdict(Result.UNFINISHED, 0))
    worst = min(tried, key=lambda one: (-one.result.gravity, task.size(one.input)))
    if worst.result is Result.COMPILE_ERROR:
        return worst.verdict
    causes, fact, attempt = NO_CAUSES, None, _within_budget(attempt)
    with suppress(_OutOfTime):
        if worst.result not in (Result.ACCEPTED, Result.UNFINISHED):
            for smaller in task.smaller(worst, attempt):
                worst = smaller
        if worst.result is not Result.UNFINISHED:
            causes = task.causes(worst, tried, attempt)
        if worst.result in _FAULTS:
            fact = task.in_common(worst, tried, attempt)
    if not (causes or task.function):
        fact = (
            fact_about([*tried, *[worst] * (worst not in tried)], task.answer) or fact
        )
    verdict = _summed_up(task, worst, tried)
    return task.review(replace(verdict, causes=causes, fact=fact))


def _run_the_inputs(task: Task, attempt: Try) -> list[Attempt]:
    """A slip in spacing is no fault to stop at, since worse may follow."""
    tried: list[Attempt] = []
    seconds, since_a_fault = 0.0, 0
    for text in task.inputs:
        one = attempt(text)
        about_the_input = one.result not in (Result.ACCEPTED, Result.COMPILE_ERROR)
        if about_the_input and not task.is_valid(text):
            continue
        tried.append(one)
        seconds += one.run.seconds
        if since_a_fault or one.result in _FAULTS:
            since_a_fault += 1
        each = seconds / len(tried)
        if one.result in _FINAL or (
            since_a_fault and _has_had_enough(task, since_a_fault, each)
        ):
            break
    return tried


def _has_had_enough(task: Task, since_a_fault: int, seconds_each: float) -> bool:
    """More runs of a wrong program only add to what we can say of it."""
    if since_a_fault < EVIDENCE:
        return seconds_each * EVIDENCE > task.patience
    return not task.function or seconds_each * len(task.inputs) > task.patience / 2


def _within_budget(attempt: Try) -> Try:
    spent: dict[str, float] = {}

    def budgeted(text: str) -> Attempt:
        if sum(spent.values()) > NARROWING_SECONDS:
            raise _OutOfTime
        one = attempt(text)
        if one.result is Result.UNFINISHED:  # which says nothing either way
            raise _OutOfTime
        spent[text] = one.run.seconds
        return one

    return budgeted


def _summed_up(task: Task, worst: Attempt, tried: Sequence[Attempt]) -> Verdict:
    if worst.result is Result.ACCEPTED:
        return Verdict(Result.ACCEPTED, sum(one.verdict.total for one in tried))
    example = worst.verdict.counterexample or Counterexample(
        worst.input,
        task.answer(worst.input),
        worst.run.output or (None if worst.run.fault else ""),
    )
    # Only where every input is one case, and all were run, does a count mean much.
    is_counted = task.function and len(tried) == len(task.inputs)
    wrong = sum(one.result is Result.WRONG_ANSWER for one in tried) if is_counted else 0
    return replace(worst.verdict, total=len(tried), wrong=wrong, counterexample=example)
