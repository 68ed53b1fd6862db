"""Makes a `Task` of a prepared folder, which never blames a program for the folder's
own faults."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.library.cases import Case, Cases
from bot.library.tools import Tools
from solvers.judging.shrinking import shrinking
from solvers.judging.task import Attempt, Run, Task, Try
from solvers.judging.verdict import Finding, Result, Verdict

SHRINKING_SECONDS, CANDIDATES = 5, 3000  # CPU for the folder's programs, and tries
_LARGEST_TO_SHRINK = 2**20
_ENOUGH_FOR_SPEED = 10_000  # values


@dataclass
class _Judging:
    tools: Tools
    cases: Cases
    refused: list[Finding] = field(default_factory=list)  # inputs that proved unfair
    _answers: dict[str, Run] = field(default_factory=dict)  # to inputs that we made
    _unfair: list[Case | None] = field(default_factory=list)
    _broken_validator: Finding | None = None

    def answer(self, text: str) -> str:
        case = self.cases.find(text)
        return self.cases.answer(case) if case else self._by_reference(text).output

    def _by_reference(self, text: str) -> Run:
        if text not in self._answers:
            self._answers[text] = self.tools.run(self.cases.reference, text)
        return self._answers[text]

    def check(self, text: str, output: str) -> Verdict:
        if output == (answer := self.answer(text)):
            return Verdict(Result.ACCEPTED)
        return self.tools.check(text, answer, output)

    def is_valid(self, text: str) -> bool:
        case, why = self.cases.find(text), self.tools.validate(text)
        file = case.file if case else ""
        if why and why.code == "invalid":
            code = "refused"
        elif (case and case.is_confirmed) or self._second_says(
            text
        ) is not Result.WRONG_ANSWER:
            self._broken_validator = self._broken_validator or why
            return True
        else:
            code = "two_answers"
        self.refused.append(Finding(code, file=file))
        self._unfair.append(case)
        return False

    def _second_says(self, text: str) -> Result:
        """How a second reference fares on it. With none, it is as if one agreed."""
        others = [
            n
            for n in self.tools.folder.programs("correct")
            if n != self.cases.reference
        ]
        if not (second := next(filter(self.tools.builds, others), None)):
            return Result.ACCEPTED
        run = self.tools.run(second, text)
        return Result.UNFINISHED if run.fault else self.check(text, run.output).result

    def smaller(self, failure: Attempt, attempt: Try) -> Iterator[Attempt]:
        tools, tries = self.tools, iter(range(CANDIDATES))
        until = tools.seconds + SHRINKING_SECONDS
        can_validate = tools.folder.only("validator") and not self._broken_validator
        if (
            not can_validate
            or failure.result.is_a_limit
            or len(failure.input) > _LARGEST_TO_SHRINK
        ):
            return

        def fails(text: str) -> bool:
            if tools.seconds > until or tools.was_unlucky or next(tries, None) is None:
                raise TimeoutError
            if tools.validate(text) or self._by_reference(text).fault:
                return False
            return (
                _how(attempt(text)) == _how(failure)
                and self._second_says(text) is Result.ACCEPTED
            )

        with suppress(TimeoutError):
            yield from map(attempt, shrinking(failure.input, fails))

    def review(self, verdict: Verdict) -> Verdict:
        if doubt := self._doubt(verdict):
            return Verdict(Result.UNFINISHED, verdict.total, findings=doubt)
        findings = list(verdict.findings)
        if verdict.result is Result.ACCEPTED:
            cases = [case for case in self.cases.cases if case not in self._unfair]
            values = max(case.values for case in cases)
            is_large = values >= _ENOUGH_FOR_SPEED or any(
                c.file.startswith("singlegen") for c in cases
            )
            code = "ran" if is_large else "ran_small"
            code = "ran_alone" if self.tools.folder.has_no_input else code
            findings += [Finding(code, count=verdict.total, values=values)]
            if left_out := [*self.cases.left_out, *self.refused]:
                findings += [Finding("left_out"), *_distinct(left_out)]
        if verdict.result is Result.TIME_LIMIT and verdict.counterexample:
            seconds = self._by_reference(verdict.counterexample.input).seconds
            findings.append(Finding("reference_time", what=f"{seconds:.2f}"))
        if (
            verdict.result.gravity > Result.UNFINISHED.gravity
            and self._broken_validator
        ):
            findings += [Finding("unchecked"), self._broken_validator]
        return replace(verdict, findings=findings)

    def _doubt(self, verdict: Verdict) -> list[Finding]:
        """Why the folder is too weak to stand behind this verdict, if it is."""
        cases, example = self.cases, verdict.counterexample
        if not verdict.total or verdict.result is Result.ACCEPTED:
            return self._gaps(verdict)
        if not example:
            return []
        if verdict.result in (Result.TIME_LIMIT, Result.MEMORY_LIMIT):
            run = self._by_reference(example.input)
            limits = self.tools.limits_of(cases.reference)
            is_slow = (
                verdict.result is Result.TIME_LIMIT and run.seconds > limits.seconds / 2
            )
            if run.fault or is_slow or run.megabytes > limits.megabytes:
                return [
                    *verdict.findings,
                    Finding("reference_strains", file=cases.reference),
                ]
        case = cases.find(example.input)
        if verdict.result is Result.WRONG_ANSWER and not (case and case.is_confirmed):
            # A reference that got one stated answer wrong may have got this wrong too.
            return [note for note in cases.left_out if note.code == "disagrees"][:1]
        return []

    def _gaps(self, verdict: Verdict) -> list[Finding]:
        """Passing means little if most cases, or all the generated ones, were lost."""
        cases, generators = self.cases, self.tools.folder.programs("generator")
        kept = [case.file for case in cases.cases]
        if self.refused:  # it may have passed others that are no better
            kept = [
                f for f, text in zip(kept, cases, strict=True) if self.is_valid(text)
            ]
        lost = [*cases.left_out, *self.refused]
        unanswered = sum("reference" in note.facts for note in cases.left_out)
        is_thin = len(kept) < unanswered or not kept
        is_hollow = generators and not set(generators) & set(kept)
        return _distinct(lost) if is_thin or is_hollow else []


def _how(attempt: Attempt) -> tuple[Result, str, int | None]:
    """Its result and, for a crash, the kind of exception and its line."""
    why = attempt.run.why
    kind = str(why.facts.get("text", why.code)).partition(":")[0] if why else ""
    return attempt.result, kind, why.line if why else None


def _distinct(notes: list[Finding]) -> list[Finding]:
    return [note for at, note in enumerate(notes) if note not in notes[:at]][:3]


def task_of(tools: Tools, cases: Cases) -> Task:
    judging = _Judging(tools, cases)
    longest = max(
        (
            file.file_size
            for file in cases.entry.filelist
            if file.filename.endswith(".out")
        ),
        default=0,
    )
    limits = tools.folder.limits
    return Task(
        cases,
        judging.answer,
        judging.check,
        replace(limits, output=max(limits.output, 2 * longest)),
        is_valid=judging.is_valid,
        smaller=judging.smaller,
        review=judging.review,
    )
