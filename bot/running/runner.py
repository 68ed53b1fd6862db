"""Builds a program in a jail, and runs it there on each input."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from bot.core.reply import Refusal
from bot.running.endings import out_of_memory, run_of
from bot.running.jail import SPARE_MEGABYTES, Command, Files, Jail, text_of
from bot.running.languages import LANGUAGES
from bot.running.program import Leniency, Program
from solvers.judging.task import Limits, Run, Runner
from solvers.judging.verdict import Finding, Result

Built = Mapping[str, bytes]  # the files that it takes to run a program

_COMPILING_SECONDS = 30
# "program.c:3:5: error: expected ';'", "SyntaxError: …", "undefined reference to `f'"
_COMPILER_SAYS = re.compile(
    r"(?m)(undefined reference.*)|\b[Ee]rror: (.*)|^(\w*Error: .*)"
)
_PLACE = re.compile(r"\bprogram\.\w+:(\d{1,9})\b")
_UNDER_ANY_STANDARD = re.compile(
    r"error: (?:expected .[;})]. |stray |missing terminat)"
)
_COMPILER_STARVED = re.compile(
    r"memory exhausted|out of memory|OutOfMemory|terminated program|annot allocate"
)


@dataclass(frozen=True)
class Jailed:
    """The `Host` for all five languages. It remembers what it has built."""

    jail: Jail
    _built: dict[Program, Built | Run] = field(default_factory=dict)

    def runner(self, program: Program, limits: Limits, deadline: float) -> Runner:
        if program not in self._built:
            self._built[program] = build(self.jail, program, deadline)
        built = self._built[program]
        if isinstance(built, Run):
            return lambda text: built
        return lambda text: run(self.jail, program, built, text, limits, deadline)


def build(jail: Jail, program: Program, deadline: float) -> Built | Run:
    """The first of its language's ways that compiles, or else how it failed."""
    limits, errors = Limits(_COMPILING_SECONDS, jail.compiler_megabytes), []
    files, commands = LANGUAGES[program.language].prepare(program, limits.megabytes)
    if not commands:
        return {name: data for name, data in files.items() if isinstance(data, bytes)}
    for command in commands:
        ended = jail.execute(command, files, "", limits, deadline)
        said = ended.errors + ended.output
        if ended.stopped == "deadline":
            return run_of(ended, program, limits, limits.megabytes)
        if not ended.status and ended.made:
            return ended.made
        if ended.stopped or ended.status <= 0 or _COMPILER_STARVED.search(said):
            return Run("", Result.UNFINISHED, Finding("compiler_stopped"))
        errors.append(_first_error(said, program, command))
        if _UNDER_ANY_STANDARD.search(said):
            break
    if program.may_be_cpp and jail.path_of("g++"):
        other = build(
            jail, replace(program, language="cpp", may_be_cpp=False), deadline
        )
        if not isinstance(other, Run):
            return other
        errors += [other.why] if other.why and other.why.line else []
    # The way that got furthest is likeliest to be the one that they meant.
    return Run("", Result.COMPILE_ERROR, max(errors, key=lambda error: error.line or 0))


def _first_error(said: str, program: Program, command: Command) -> Finding:
    if not (found := _COMPILER_SAYS.search(said)):  # as from macOS's javac with no JDK
        raise Refusal("broken_tool", tool=command.words[0], text=said[:200])
    place = _PLACE.search(said, said.rfind("\n", 0, found.start()) + 1, found.end())
    place = place or _PLACE.search(said)
    text = next(filter(None, found.groups()), found[0])[:200]
    return Finding(
        "compiler", program.own_line(int(place[1]) if place else None), text=text
    )


def run(
    jail: Jail,
    program: Program,
    built: Built,
    text: str,
    limits: Limits,
    deadline: float,
    arguments: Sequence[str] = (),
) -> Run:
    given = replace(limits, megabytes=min(limits.megabytes, jail.megabytes))
    if program.function:  # which is judged by what it returns, however much it prints
        given = replace(given, output=0)
    language = LANGUAGES[program.language]
    if language.declared(built) > SPARE_MEGABYTES + given.megabytes:
        # It could not even be loaded, which would show as SIGSEGV.
        return Run("", *out_of_memory(limits, limits.megabytes))
    command = language.start(program, built, given.megabytes)
    command = replace(command, words=[*command.words, *arguments])
    files: Files = built
    if program.language == "javascript":  # which people tell to read "dev/stdin"
        files = {**files, "dev": Path("/dev")}
    if Leniency.READS in program.leniencies:
        files = {**files, "input.txt": text.encode()}
    if Leniency.WRITES in program.leniencies:
        command = replace(command, keep="output.txt")
    ended = jail.execute(command, files, text, given, deadline)
    output = ended.output or text_of(ended.made.get("output.txt", b""))
    return run_of(replace(ended, output=output), program, limits, jail.megabytes)
