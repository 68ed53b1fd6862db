"""Builds and runs a folder's own programs, in the same jail as a member's."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from zipfile import ZipFile

from bot import __version__
from bot.library.cache import cached, digest
from bot.library.folder import Folder
from bot.running import runner
from bot.running.jail import MEGABYTE, Jail
from bot.running.languages import LANGUAGES
from bot.running.program import Program
from solvers.judging.comparing import cleaned, compare
from solvers.judging.task import Limits, Run
from solvers.judging.verdict import Finding, Result, Verdict
from solvers.text.decoding import decode
from solvers.text.errors import InputError
from solvers.text.programs import language_of

LARGEST_CASE = 32 * MEGABYTE
_STANDARDS = {
    "cpp14": "gnu++14",
    "cpp17": "gnu++17",
    "cpp20": "gnu++20",
    "c99": "gnu99",
}
_A_BUG = re.compile(r"SIGSEGV|(?:Name|UnboundLocal|Type|Attribute|Import)Error")
_PASSING = {"no_time_left", "stalled", "compiler_stopped"}  # may go better next time


@dataclass
class Tools:
    folder: Folder
    jail: Jail
    cache: Path
    deadline: float
    on_build: Callable[[str], None] = lambda name: None  # to show progress
    seconds: float = 0  # of CPU, that they have run for
    was_unlucky: bool = False  # one failed for a reason of this machine's
    _built: dict[str, tuple[Program, runner.Built | Run]] = field(default_factory=dict)

    @cached_property
    def toolchain(self) -> str:
        names = [tool for language in LANGUAGES.values() for tool in language.tools]
        files = [Path(path).stat() for path in map(self.jail.path_of, names) if path]
        return digest([__version__, *((f.st_size, int(f.st_mtime)) for f in files)])

    @cached_property
    def headers(self) -> dict[str, bytes]:
        paths = [self.folder.path / n for n in self.folder.files if n.endswith(".h")]
        return {p.name: p.read_bytes() for p in [self.folder.testlib, *paths] if p}

    def builds(self, name: str) -> bool:
        return not isinstance(self._build(name)[1], Run)

    def run(
        self,
        name: str,
        text: str = "",
        arguments: Sequence[str] = (),
        files: Mapping[str, bytes] | None = None,
    ) -> Run:
        """With room to spare, since the point is its output."""
        program, built = self._build(name)
        if isinstance(built, Run):
            run = built
        else:
            stated = self.limits_of(name)
            limits = Limits(
                max(stated.seconds, 10), max(stated.megabytes, 1024), LARGEST_CASE
            )
            given = {**built, **(files or {})}
            run = runner.run(
                self.jail, program, given, text, limits, self.deadline, arguments
            )
        self.seconds += run.seconds
        self.was_unlucky |= bool(run.why and run.why.code in _PASSING)
        return run

    def limits_of(self, name: str) -> Limits:
        return LANGUAGES[language_of("", name) or ""].allowed(self.folder.limits)

    def _build(self, name: str) -> tuple[Program, runner.Built | Run]:
        if name not in self._built:
            program = Program("", language_of("", name) or "")
            try:
                program = self._program(name, program)
                self._built[name] = program, self._from_the_cache(name, program)
            except (OSError, InputError) as error:
                why = Finding("compiler", text=str(error))
                self._built[name] = program, Run("", Result.COMPILE_ERROR, why)
        return self._built[name]

    def _program(self, name: str, blank: Program) -> Program:
        source = decode((self.folder.path / name).read_bytes())[0]
        standard = _STANDARDS.get(self.folder.codes.get(name, ""), "")
        program = replace(blank, source=source, standard=standard)
        if program.language not in ("c", "cpp"):
            return program
        program = replace(program, headers=self.headers)
        # With testlib.h, -O2 takes three times as long to compile, and saves little.
        if (
            name.startswith(("generator", "validator", "checker"))
            and "testlib" in source
        ):
            return replace(program, build="quick", standard=standard or "gnu++17")
        return program

    def _from_the_cache(self, name: str, program: Program) -> runner.Built | Run:
        for tool in LANGUAGES[program.language].tools:
            if not self.jail.path_of(tool):
                return Run("", Result.UNFINISHED, Finding("no_tool", what=tool))
        failure = None

        def fill(entry: ZipFile) -> bool:
            nonlocal failure
            self.on_build(name)
            built = runner.build(self.jail, program, self.deadline)
            failure = built if isinstance(built, Run) else None
            for file, data in {}.items() if isinstance(built, Run) else built.items():
                entry.writestr(file, data)
            return not failure

        parts = [program.source, program.language, program.build, program.standard]
        key = digest([self.toolchain, *parts, *program.headers.values()])
        with cached(self.cache, key, fill) as entry:
            return failure or {file: entry.read(file) for file in entry.namelist()}

    def check(self, text: str, answer: str, output: str) -> Verdict:
        """By the checker, on cleaned outputs as at the site, or by comparing."""
        if not (checker := self.folder.only("checker")):
            result = compare(answer, output)
            if result is Result.WRONG_ANSWER and self.folder.is_special:
                return Verdict(Result.UNFINISHED, findings=[Finding("no_checker")])
            return Verdict(result)
        files = {
            "input": text.encode(),
            "output": cleaned(output).encode(),
            "answer": cleaned(answer).encode(),
        }
        run = self.run(checker, "", list(files), files)
        if not run.fault:
            return Verdict(Result.ACCEPTED)
        if exit_status(run) not in (1, 2):  # testlib's, for a wrong output
            return Verdict(Result.UNFINISHED, findings=[failed(checker, run)])
        said = last_words(run)
        return Verdict(
            Result.WRONG_ANSWER, findings=[Finding("checker", text=said)] * bool(said)
        )

    def validate(self, text: str) -> Finding | None:
        """`invalid` with the validator's reason, or how the validator itself failed."""
        if not (validator := self.folder.only("validator")):
            return None
        run = self.run(validator, text)
        if not run.fault:
            return None
        # An exception is how a validator in Python says no, as often as not.
        if run.fault is Result.RUNTIME_ERROR and not _A_BUG.match(said_by(run)):
            return Finding("invalid", text=last_words(run) or said_by(run))
        return failed(validator, run)


def said_by(run: Run) -> str:
    return str(run.why.facts.get("text", "")) if run.why else ""


def exit_status(run: Run) -> int | None:
    status = said_by(run).removeprefix("exit(").removesuffix(")")
    return int(status) if status.isdecimal() else None


def last_words(run: Run) -> str:
    return run.errors.strip().rpartition("\n")[2].removeprefix("FAIL ")[:300]


def failed(name: str, run: Run) -> Finding:
    """It names the file and not the message, which could quote the source."""
    if run.why and run.why.code == "no_tool":
        return Finding("tool_missing", file=name, what=run.why.facts["what"])
    if run.why and run.why.code == "endless":
        return Finding("tool_large", file=name)
    is_unbuilt = run.fault is Result.COMPILE_ERROR
    return Finding("tool_unbuilt" if is_unbuilt else "tool_failed", file=name)
