"""Prepares a problem: makes its inputs, has the reference answer each, and keeps both.

What goes wrong with one case leaves that case out, with a note on why."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from zipfile import ZipFile

from bot.library.cache import cached, digest
from bot.library.tools import LARGEST_CASE, Tools, failed
from solvers.judging.comparing import words
from solvers.judging.verdict import Finding, Result
from solvers.text.decoding import decode
from solvers.text.errors import InputError

SEEDS = 100
_SEED_SECONDS, _SEED_BYTES = 40, 16 * 2**20  # past these, further seeds are left out


class Case(NamedTuple):
    size: int
    key: str  # a digest of its input
    file: str  # that it came from
    values: int
    is_confirmed: bool  # an answer file agrees with the reference


@dataclass(frozen=True)
class Cases:
    """The inputs, the smallest first. Each is read from the disk when it is wanted."""

    entry: ZipFile
    cases: Sequence[Case]
    reference: str
    left_out: Sequence[Finding]

    def __len__(self) -> int:
        return len(self.cases)

    def __iter__(self) -> Iterator[str]:
        return (self.entry.read(f"{case.key}.in").decode() for case in self.cases)

    def __contains__(self, text: object) -> bool:
        return isinstance(text, str) and bool(self.find(text))

    def find(self, text: str) -> Case | None:
        key = digest([text.encode()])
        return next((case for case in self.cases if case.key == key), None)

    def answer(self, case: Case) -> str:
        return self.entry.read(f"{case.key}.out").decode()


def prepare(tools: Tools, progress: Callable[[int], None]) -> Cases:
    folder, jail = tools.folder, tools.jail
    parts = [tools.toolchain, jail.megabytes, *tools.headers.values(), *folder.files]
    key = digest([*parts, *(_content(tools, name) for name in folder.files)])
    entry = cached(tools.cache, key, lambda entry: _Making(tools, entry).all(progress))
    cases, reference, notes = json.loads(entry.read("cases.json"))
    left_out = [Finding(code, **facts) for code, facts in notes]
    return Cases(entry, [Case(*case) for case in cases], reference, left_out)


def _content(tools: Tools, name: str) -> str:
    try:
        with (tools.folder.path / name).open("rb") as file:
            return digest([file.read(LARGEST_CASE + 1)])
    except OSError:
        return ""


def working_references(tools: Tools, text: str) -> Iterator[str]:
    """Those that answer this input, in the order of their names."""
    names = tools.folder.programs("correct")
    return (name for name in names if not tools.run(name, text).fault)


@dataclass
class _Making:
    tools: Tools
    entry: ZipFile
    cases: dict[str, Case] = field(default_factory=dict)
    left_out: list[Finding] = field(default_factory=list)
    reference: str = ""

    def all(self, progress: Callable[[int], None]) -> bool:
        for count, (file, text) in enumerate(self._inputs(), 1):
            progress(count)
            self._add(file, text)
        notes = [(note.code, note.facts) for note in self.left_out]
        listed = [sorted(self.cases.values()), self.reference, notes]
        self.entry.writestr("cases.json", json.dumps(listed))
        return not self.tools.was_unlucky

    def _inputs(self) -> Iterator[tuple[str, str]]:
        tools, folder = self.tools, self.tools.folder
        references = folder.programs("correct")
        if not any(map(tools.builds, references)):
            self.left_out.append(failed(references[0], tools.run(references[0])))
            return
        if folder.has_no_input:
            yield "", ""
        for file in folder.fixed_inputs:
            if (text := self._read(file)) is not None:
                yield file, text
        generators = folder.programs("generator")
        seeded = [
            (generators[at % len(generators)], [str(at + 1)])
            for at in range(SEEDS * bool(generators))
        ]
        given_up = set()
        for file, seed in [*((f, []) for f in folder.programs("singlegen")), *seeded]:
            size = sum(
                case.size for case in self.cases.values() if case.file in generators
            )
            if tools.seconds > _SEED_SECONDS + 20 * (not seed) or size > _SEED_BYTES:
                self.left_out.append(Finding("costly", file=file))
                return
            if file in given_up:
                continue
            run = tools.run(file, arguments=seed)
            if run.fault or not run.output:
                self.left_out.append(failed(file, run))
                if run.fault is not Result.RUNTIME_ERROR:  # another seed would not help
                    given_up.add(file)
            else:
                yield file, run.output

    def _read(self, file: str) -> str | None:
        """As an editor may have saved it: with CRLF, or with no last line break."""
        path = self.tools.folder.path / file
        try:
            if path.stat().st_size <= LARGEST_CASE:
                text = decode(path.read_bytes())[0]
                return text if text.endswith("\n") or not text else f"{text}\n"
            self.left_out.append(Finding("tool_large", file=file))
        except (OSError, InputError):
            self.left_out.append(Finding("unreadable", file=file))
        return None

    def _add(self, file: str, text: str) -> None:
        tools, key = self.tools, digest([text.encode()])
        if key in self.cases:
            return
        self.reference = self.reference or next(working_references(tools, text), "")
        name = self.reference or tools.folder.programs("correct")[0]
        if (run := tools.run(name, text)).fault:
            is_large = run.why and run.why.code == "endless"
            code = "tool_large" if is_large else "unanswered"
            self.left_out.append(Finding(code, file=file, reference=name))
            return
        answer_file = tools.folder.answer_file(file)
        stated = self._read(answer_file) if answer_file else None
        # With no answer file, this still proves that the checker takes a right answer.
        verdict = tools.check(
            text, run.output if stated is None else stated, run.output
        )
        if (
            verdict.result is Result.UNFINISHED
            and verdict.findings[0].code != "no_checker"
        ):
            self.left_out += verdict.findings
        elif verdict.result is Result.WRONG_ANSWER:
            against = answer_file or tools.folder.only("checker") or ""
            self.left_out.append(Finding("disagrees", file=against, reference=name))
        else:
            values = sum(1 for _ in words(text))
            self.cases[key] = Case(len(text), key, file, values, stated is not None)
            self.entry.writestr(f"{key}.in", text)
            self.entry.writestr(f"{key}.out", run.output if stated is None else stated)
