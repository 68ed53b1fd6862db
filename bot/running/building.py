"""Compiles a program in a jail, and says what a compiler's complaint comes to."""

import re
from dataclasses import replace

from bot.core.reply import Refusal
from bot.running.endings import interpreted
from bot.running.jail import Command, Jail
from bot.running.languages import LANGUAGES
from bot.running.languages.language import Built, Runtime
from bot.running.precompiling import compiled_driver
from bot.running.program import Program
from solvers.judging.task import Limits, Run
from solvers.judging.verdict import Finding, Result

_COMPILING_SECONDS = 30
# "program.c:3:5: error: expected ';'", "SyntaxError: …", "undefined reference to `f'"
_COMPILER_SAYS = re.compile(
    r"(?m)(undefined reference.*)|(?:^|: )(?:fatal )?error: (.*)|^(\w*Error: .*)"
)
_PLACE = re.compile(r"\bprogram\.\w+:(\d{1,9})\b")
_UNDER_ANY_STANDARD = re.compile(
    r"error: (?:expected (?:.,. or )?.[;})]. "
    r"(?!.{0,200}(?:concept|requires|co_|const\w|char8_t))"
    r"|stray |missing terminat)"
)
_COMPILER_STARVED = re.compile(
    r"memory exhausted|out of memory|OutOfMemory|terminated program|annot allocate"
)


def build(jail: Jail, program: Program, deadline: float) -> Built | Run:
    """Its files, or else how it failed to compile."""
    return built_by(jail, program, deadline)[0]


def built_by(jail: Jail, program: Program, deadline: float) -> tuple[Built | Run, str]:
    """Tries its language's runtimes in turn, and names the one that compiles it."""
    language = LANGUAGES[program.language]
    limits = Limits(_COMPILING_SECONDS, jail.compiler_megabytes)
    runtimes = language.runtimes_for(program)
    if program.standard:
        runtimes.insert(0, Runtime(program.standard, f"-std={program.standard}"))
    complaints: list[str] = []
    for runtime in runtimes:
        if complaints and not re.search(runtime.mends, "".join(complaints)):
            continue
        files, commands = language.prepare(program, runtime, limits.megabytes)
        if not commands:
            own = {n: data for n, data in files.items() if isinstance(data, bytes)}
            return own, runtime.name
        if program.function:
            files = {**files, **compiled_driver(jail, language.driver_build())}
        for command in commands:
            ended = jail.execute(command, files, "", limits, deadline)
            said = f"{ended.errors}{ended.output}"
            if ended.stopped == "deadline":
                return interpreted(ended, program, limits, limits.megabytes), ""
            if not ended.status and ended.made:
                return ended.made, runtime.name
            if ended.stopped or ended.status <= 0 or _COMPILER_STARVED.search(said):
                return Run("", Result.UNFINISHED, Finding("compiler_stopped")), ""
        complaints.append(said)
        if _UNDER_ANY_STANDARD.search(said):
            break
    return _unbuilt(jail, program, complaints, deadline), ""


def _unbuilt(
    jail: Jail, program: Program, complaints: list[str], deadline: float
) -> Built | Run:
    """What the compiler's complaints come to, one from each runtime that was tried."""
    errors = [error for said in complaints if (error := _first_error(said, program))]
    if not errors:  # as from macOS's javac with no JDK
        tool = LANGUAGES[program.language].tools[0]
        raise Refusal("broken_tool", tool=tool, text=complaints[0][:200])
    if too_new := needs_a_newer_tool(jail, program, errors[0], deadline):
        return Run("", Result.UNFINISHED, too_new)
    if program.may_be_cpp and jail.path_of("g++"):
        as_cpp = replace(program, language="cpp", may_be_cpp=False)
        other = build(jail, as_cpp, deadline)
        if not isinstance(other, Run) or other.fault is Result.UNFINISHED:
            return other
        if other.why:
            errors.append(other.why)
    # The way that got furthest is likeliest to be the one that they meant.
    return Run("", Result.COMPILE_ERROR, max(errors, key=lambda error: error.line or 0))


def needs_a_newer_tool(
    jail: Jail, program: Program, error: Finding, deadline: float
) -> Finding | None:
    """The version that it needs, if the error says only that our tool is too old."""
    language, text = LANGUAGES[program.language], str(error.facts["text"])
    line = program.source.split("\n")[error.line - 1][:500] if error.line else ""
    for novelty in language.novelties:
        signs = (
            (novelty.error, text),
            (novelty.line, line),
            (novelty.source, program.source),
        )
        if not all(re.search(pattern, where) for pattern, where in signs):
            continue
        if novelty.probe:
            probe = Command([language.runtimes_for(program)[0].words, *novelty.probe])
            if not jail.execute(probe, {}, "", Limits(5, 128), deadline).status:
                continue
        return Finding("too_new", version=novelty.version)
    return None


def _first_error(said: str, program: Program) -> Finding | None:
    if not (found := _COMPILER_SAYS.search(said)):
        return None
    place = _PLACE.search(said, said.rfind("\n", 0, found.start()) + 1, found.end())
    place = place or _PLACE.search(said)
    text = next(filter(None, found.groups()), found[0])[:200]
    return Finding(
        "compiler", program.own_line(int(place[1]) if place else None), text=text
    )
