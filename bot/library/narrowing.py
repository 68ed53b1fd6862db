"""Shrinks a failing input of a folder's problem.

Each step must be valid, be answered by the reference, fail in the same way, and divide
no references. Candidates are tried in batches, so that one warm process serves many."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.library import functions
from bot.library.tools import Tools
from solvers.functions.shrinking import passes
from solvers.judging.shrinking import PASSES, shrunk
from solvers.judging.task import Attempt, Case, Try
from solvers.judging.verdict import Result

SECONDS = 8  # of CPU, for the bot and the folder's programs
_BATCH, _SECONDS_A_BATCH = 64, 0.2  # candidates, and the cost of starting processes
_LARGE = 2**14  # characters


def smaller_failures(
    tools: Tools, reference: str, failure: Attempt, attempt: Try
) -> Iterator[Attempt]:
    until = tools.seconds + time.thread_time() + SECONDS
    found = failure

    def first_failing(candidates: Iterator[str]) -> str | None:
        nonlocal until, found
        for batch in _batches(candidates):
            until -= _SECONDS_A_BATCH
            if tools.seconds + time.thread_time() > until:
                raise TimeoutError
            for found in attempt.many(_answered(tools, reference, batch)):
                if _how(found) == _how(failure):
                    [(_, second)] = tools.second_opinions([found.case], reference)
                    if second is Result.ACCEPTED:
                        return found.input
        return None

    if len(failure.case.input) > functions.LARGEST_TO_READ:
        return
    bounds = tools.folder.bounds
    ways = passes(bounds.signature, bounds) if bounds else PASSES
    with functions.room_for(failure.case.input):
        for _ in shrunk(failure.input, ways, first_failing):
            yield found


def _batches(candidates: Iterator[str]) -> Iterator[list[str]]:
    """A large candidate ends its batch, since it will have a process of its own."""
    batch = []
    for candidate in candidates:
        batch.append(candidate)
        if len(batch) == _BATCH or len(candidate) > _LARGE:
            yield batch
            batch = []
    if batch:
        yield batch


def _answered(tools: Tools, reference: str, texts: Iterable[str]) -> Iterator[Case]:
    """The cases of those that are valid, and that the reference can answer."""
    valid = (case for case, why in tools.validate_each(map(Case, texts)) if not why)
    for case, run in tools.run_on_each(reference, valid):
        if tools.is_an_answer(run):
            yield replace(case, answer=run.output)


def _how(attempt: Attempt) -> tuple[Result, str, int | None]:
    """Its result and, for a crash, the kind of exception and its line."""
    if not (why := attempt.run.why):
        return attempt.result, "", None
    kind = str(why.facts.get("text", why.code)).partition(":")[0]
    return attempt.result, kind, why.line
