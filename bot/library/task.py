"""Makes a `Problem` and a `Task` of a folder. A program is never blamed for the
folder's own faults."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from bot.core.reply import Refusal
from bot.library.cases import Prepared, prepare
from bot.library.folder import Folder
from bot.library.problem import Problem, Progress
from bot.library.tools import LARGEST_CASE, Tools, failed
from bot.running.jail import Jail
from solvers.judging.comparing import words
from solvers.judging.shrinking import PASSES, shrunk
from solvers.judging.task import Attempt, Case, Origin, Run, Task, Try
from solvers.judging.verdict import Finding, Result, Verdict
from solvers.text.decoding import Capacity, Source, as_typed
from solvers.text.errors import InputError, Note
from solvers.text.stored import Text, digest_of

PREPARING_SECONDS = 120  # on the clock
SHRINKING_SECONDS, CANDIDATES = 5, 3000  # CPU for the folder's programs, and tries
_LARGEST_TO_SHRINK = 8 * 2**20
_ENOUGH_FOR_SPEED = 10_000  # values


class FolderProblem(Problem):
    def __init__(self, folder: Folder, cache: Path) -> None:
        self.folder, self.cache = folder, cache
        self.name, self.site = folder.name, folder.name.partition("/")[0]
        self.signature = folder.bounds.signature if folder.bounds else None
        self.is_special = folder.is_special

    def title(self, locale: str) -> str:
        return self.folder.label

    def task(
        self, jail: Jail | None, progress: Progress, source: str = "", names: str = ""
    ) -> "FolderTask":
        if not jail:
            raise Refusal("library_off", what=self.name)
        deadline = time.monotonic() + PREPARING_SECONDS
        return FolderTask(Tools(self.folder, jail, self.cache, deadline, progress))


class FolderTask(Task):
    def __init__(self, tools: Tools) -> None:
        self.tools, self.folder = tools, tools.folder
        self.limits = self.folder.limits
        if self.folder.is_special or self.folder.only("checker"):
            # A right output may be far longer than the answer.
            self.limits = replace(self.limits, output=2 * LARGEST_CASE)
        self._by_reference: dict[Text, Run] = {}

    @cached_property
    def prepared(self) -> Prepared:
        prepared = prepare(self.tools)
        if time.monotonic() > self.tools.deadline:
            name = self.folder.name
            raise Refusal("slow_to_prepare", seconds=PREPARING_SECONDS, what=name)
        self.tools.deadline = time.monotonic() + PREPARING_SECONDS
        return prepared

    def cases(self) -> Sequence[Case]:
        return self.prepared.cases

    def case_for(self, text: str) -> Case:
        return Case(text, self._reference_on(text).output)

    def _reference_on(self, text: Text) -> Run:
        if text not in self._by_reference:
            self._by_reference[text] = self.tools.run(self.prepared.reference, text)
        return self._by_reference[text]

    def own_case(self, given: Source, capacity: Capacity) -> tuple[Case, list[Note]]:
        tools, folder = self.tools, self.folder
        typed, notes = as_typed(given, capacity)
        if not typed and not folder.has_no_input:
            raise InputError("empty")
        text, why = tools.validated(typed)
        if why and why.code == "invalid":
            raise Refusal("invalid_input", problem=folder.label, text=why.facts["text"])
        if why or not (folder.only("validator") or folder.has_no_input):
            notes.append(Note("unchecked"))
        if not (references := folder.programs("correct")):
            for case in self.cases():
                if (
                    len(case.input) < 4 * len(typed)
                    and as_typed(str(case.input), capacity)[0] == typed
                ):
                    return case, []
            raise Refusal("only_its_cases", text=folder.label)
        name = next(filter(tools.builds, references), references[0])
        if (run := tools.run(name, text)).fault:
            raise Refusal("no_answer", why=failed(name, run))
        return Case(text, run.output), notes

    def check(self, case: Case, output: Text) -> Verdict:
        if digest_of(output) == digest_of(case.answer):
            return Verdict(Result.ACCEPTED)
        return self.tools.check(case, output)

    def smaller(self, failure: Attempt, attempt: Try) -> Iterator[Attempt]:
        """Each step must be valid, fail in the same way, and divide no references."""
        tools, reference = self.tools, self.prepared.reference
        until, tries = tools.seconds + SHRINKING_SECONDS, iter(range(CANDIDATES))

        def fails(text: str) -> bool:
            if tools.validate(text) or self._reference_on(text).fault:
                return False
            if _how(smaller := attempt(text)) != _how(failure):
                return False
            return tools.second_opinion(smaller.case, reference) is Result.ACCEPTED

        def first_failing(candidates: Iterator[str]) -> str | None:
            for text, _ in zip(candidates, tries, strict=False):
                if tools.seconds > until:
                    break
                if fails(text):
                    return text
            return None

        is_checked = (
            self.folder.only("validator") and not self.prepared.broken_validator
        )
        is_quick = len(failure.case.input) <= _LARGEST_TO_SHRINK
        if reference and is_checked and is_quick and not failure.result.is_a_limit:
            yield from map(attempt, shrunk(failure.input, PASSES, first_failing))

    def doubts(self, worst: Attempt | None) -> list[Finding]:
        if not worst or worst.result is Result.ACCEPTED:
            return self._gaps()
        reference, left_out = self.prepared.reference, self.prepared.left_out
        if reference and worst.result in (Result.TIME_LIMIT, Result.MEMORY_LIMIT):
            run = self._reference_on(worst.case.input)
            limits = self.tools.limits_of(reference)
            is_slow = run.seconds > limits.seconds / 2
            is_slow &= worst.result is Result.TIME_LIMIT
            if run.fault or is_slow or run.megabytes > limits.megabytes:
                strains = Finding("reference_strains", file=reference)
                return [*worst.verdict.findings, strains]
        if worst.result is Result.WRONG_ANSWER and not worst.case.is_stated:
            # A reference that got one stated answer wrong may have got this wrong too.
            return [note for note in left_out if note.code == "disagrees"][:1]
        return []

    def _gaps(self) -> list[Finding]:
        """Passing means little if most cases, or all the generated ones, were lost."""
        left_out, generators = self.prepared.left_out, self.folder.programs("generator")
        kept = [case.file for case in self.cases()]
        unanswered = sum("reference" in note.facts for note in left_out)
        is_thin = not kept or len(kept) < unanswered
        is_hollow = generators and not set(generators) & set(kept)
        return _distinct(left_out) if is_thin or is_hollow else []

    def remarks(self, worst: Attempt, tried: Sequence[Attempt]) -> list[Finding]:
        if not tried:  # it is somebody's own input
            return []
        remarks, prepared = [], self.prepared
        if worst.result is Result.ACCEPTED:
            remarks.append(self._what_ran(tried))
            if prepared.left_out:
                remarks += [Finding("left_out"), *_distinct(prepared.left_out)]
        if worst.result is Result.TIME_LIMIT and prepared.reference:
            seconds = self._reference_on(worst.case.input).seconds
            remarks.append(Finding("reference_time", what=f"{seconds:.2f}"))
        is_blamed = worst.result.gravity > Result.UNFINISHED.gravity
        if is_blamed and prepared.broken_validator:
            remarks += [Finding("unchecked"), *prepared.broken_validator]
        return remarks

    def _what_ran(self, tried: Sequence[Attempt]) -> Finding:
        if self.folder.has_no_input:
            return Finding("ran_alone")
        values = len(list(islice(words(tried[-1].case.input), _ENOUGH_FOR_SPEED)))
        is_large = any(one.case.origin is Origin.LARGEST for one in tried)
        code = "ran" if is_large or values >= _ENOUGH_FOR_SPEED else "ran_small"
        return Finding(code, count=len(tried), values=values)


def _how(attempt: Attempt) -> tuple[Result, str, int | None]:
    """Its result and, for a crash, the kind of exception and its line."""
    if not (why := attempt.run.why):
        return attempt.result, "", None
    kind = str(why.facts.get("text", why.code)).partition(":")[0]
    return attempt.result, kind, why.line


def _distinct(notes: Sequence[Finding]) -> list[Finding]:
    """The first few, with one of a kind for each file."""
    return list({(note.code, note.facts["file"]): note for note in notes}.values())[:3]
