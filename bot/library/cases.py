"""Prepares a problem: makes its inputs, validates and answers each, and keeps both.

What goes wrong with one case leaves that case out, with a note on why."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from zipfile import ZipFile

from bot.library.cache import cached, stored_in
from bot.library.problem import Step
from bot.library.tools import Tools, failed
from solvers.judging.task import Case, Origin
from solvers.judging.verdict import Finding, Result
from solvers.text.stored import Text, digest_of, pieces

SEEDS = 100
_SEED_SECONDS, _SEED_BYTES = 40, 16 * 2**20  # shared out evenly among the generators


@dataclass(frozen=True)
class Prepared:
    cases: Sequence[Case]  # the smallest first
    reference: str  # the file that answered them, if any
    left_out: Sequence[Finding]
    broken_validator: Sequence[Finding]


def prepare(tools: Tools) -> Prepared:
    entry = cached(tools.cache, tools.key, lambda entry: _Making(tools, entry).fill())
    listed, reference, *notes = json.loads(entry.read("cases.json"))
    cases = [
        Case(stored_in(entry, given), stored_in(entry, answer), Origin(origin), *rest)
        for given, answer, origin, *rest in listed
    ]
    cases.sort(key=lambda case: len(case.input))
    left_out, broken = ([Finding(c, **facts) for c, facts in some] for some in notes)
    return Prepared(cases, reference, left_out, broken)


@dataclass
class _Making:
    """Each step takes a stream of cases, and passes on those that survive it."""

    tools: Tools
    entry: ZipFile
    listed: list[object] = field(default_factory=list)
    seen: set[str] = field(default_factory=set)
    left_out: list[Finding] = field(default_factory=list)
    broken_validator: list[Finding] = field(default_factory=list)
    reference: str = ""

    def fill(self) -> bool:
        """Gives whether the entry is worth keeping."""
        tools, folder = self.tools, self.tools.folder
        references = folder.programs("correct")
        if references and not any(map(tools.builds, references)):
            self.left_out.append(failed(references[0], tools.run(references[0])))
        else:
            self._keep(self._fixed())
            for file in folder.programs("singlegen"):
                self._keep(self._generated(file, [[]], Origin.LARGEST))
            generators = folder.programs("generator")
            for at, file in enumerate(generators, 1):
                seeds = [[str(n)] for n in range(at, SEEDS + 1, len(generators))]
                cases = self._generated(file, seeds, Origin.SMALL)
                self._keep(cases, share=1 / len(generators))
        notes = [
            [(note.code, note.facts) for note in some]
            for some in (self.left_out, self.broken_validator[:1])
        ]
        listed = json.dumps([self.listed, self.reference, *notes])
        self.entry.writestr("cases.json", listed)
        return not tools.was_unlucky

    def _keep(self, cases: Iterable[Case], share: float = float("inf")) -> None:
        """Until they have used up this `share` of the time or the room for seeds."""
        room = share * _SEED_BYTES
        until = self.tools.seconds + share * _SEED_SECONDS
        for case in self._agreed(self._answered(self._valid(self._new(cases)))):
            names = self._written(case.input), self._written(case.answer)
            self.listed.append([*names, case.origin, case.file, case.is_stated])
            self.tools.progress(Step("preparing", count=len(self.listed)))
            room -= len(case.input)
            if room < 0 or self.tools.seconds > until:
                break

    def _written(self, text: Text) -> str:
        if (name := digest_of(text)) not in self.entry.namelist():
            with self.entry.open(name, "w") as file:
                file.writelines(piece.encode() for piece in pieces(text))
        return name

    def _fixed(self) -> Iterator[Case]:
        folder = self.tools.folder
        if folder.has_no_input:
            yield Case("", origin=Origin.EXAMPLE)
        for file in folder.fixed_inputs:
            if isinstance(text := self.tools.read(file), Finding):
                self.left_out.append(text)
            else:
                yield Case(text, origin=Origin.EXAMPLE, file=file)

    def _generated(
        self, file: str, seeds: Sequence[Sequence[str]], origin: Origin
    ) -> Iterator[Case]:
        for seed in seeds:
            run = self.tools.run(file, arguments=seed)
            if run.output and not run.fault:
                yield Case(run.output, origin=origin, file=file)
                continue
            self.left_out.append(failed(file, run))
            if run.fault is not Result.RUNTIME_ERROR:  # another seed would not help
                return

    def _new(self, cases: Iterable[Case]) -> Iterator[Case]:
        for case in cases:
            if (key := digest_of(case.input)) not in self.seen:
                self.seen.add(key)
                yield case

    def _valid(self, cases: Iterable[Case]) -> Iterator[Case]:
        for case in cases:
            text, why = self.tools.validated(case.input)
            if why and why.code == "invalid":
                said = why.facts["text"]
                self.left_out.append(Finding("refused", file=case.file, text=said))
                continue
            if why:
                self.broken_validator.append(why)
            yield replace(case, input=text)

    def _answered(self, cases: Iterable[Case]) -> Iterator[Case]:
        tools, references = self.tools, self.tools.folder.programs("correct")
        for case in cases:
            answer_file = tools.folder.answer_file(case.file)
            stated = tools.read(answer_file) if answer_file else None
            if isinstance(stated, Finding):
                self.left_out.append(stated)
            elif stated is not None:
                case = replace(case, answer=stated, is_stated=True)
            if not references:
                if case.is_stated:
                    yield case
                else:
                    self.left_out.append(Finding("no_answer_file", file=case.file))
                continue
            for name in [self.reference] if self.reference else references:
                if not (run := tools.run(name, case.input)).fault:
                    self.reference = name
                    break
            else:
                code = "tool_large" if run.stopped == "output" else "unanswered"
                self.left_out.append(Finding(code, file=case.file, reference=name))
                continue
            if not case.is_stated:
                case = replace(case, answer=run.output)
            # With no answer file, this still proves that the checker takes the answer.
            verdict = tools.check(case, run.output)
            if verdict.result is Result.WRONG_ANSWER:
                against = answer_file or tools.folder.only("checker") or ""
                self.left_out.append(Finding("disagrees", file=against, reference=name))
            elif verdict.result is Result.UNFINISHED and tools.folder.only("checker"):
                self.left_out += verdict.findings
            else:
                yield case

    def _agreed(self, cases: Iterable[Case]) -> Iterator[Case]:
        for case in cases:
            second = None
            if not case.is_stated:
                second = self.tools.second_opinion(case, self.reference)
            if second is Result.WRONG_ANSWER:
                self.left_out.append(Finding("two_answers", file=case.file))
            else:
                yield case
