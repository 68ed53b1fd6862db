"""JavaScript under Node, as CommonJS or as an ES module."""

import re
import sys
from dataclasses import replace

from bot.running.calling.javascript import with_a_stand_in
from bot.running.jail import Command, Files
from bot.running.languages.language import (
    FILES,
    Built,
    Crash,
    Language,
    Recipe,
    Runtime,
    driver,
    first_line,
)
from bot.running.launcher import STDIN
from bot.running.program import Leniency, Program

_BESIDE_THE_HEAP = 64  # megabytes
# Node tells which it is: a program is a module if it is no valid script.
_KINDS = [Runtime("CommonJS", "program.cjs"), Runtime("ES module", "program.mjs")]
_OPENS = re.compile(r"(?:File|FileSync|Stream)\((?!0|['\"](?:\.?/)?dev/stdin)")


def _prepare(
    program: Program, runtime: Runtime, megabytes: int
) -> tuple[Files, list[Command]]:
    source = program.source
    if sys.platform == "win32":
        source = re.sub(r"(?:\.?/)?dev/stdin", STDIN, source)
    script = runtime.words
    if program.function:
        script, source = "program.cjs", with_a_stand_in(source, program.function.name)
    files = {script: source.encode()}
    if program.function:
        files["call.cjs"] = driver("call.cjs")
    elif program.leniencies & FILES:
        files["habits.cjs"] = driver("habits.cjs")
    words = ["node", "--v8-pool-size=1", "--check", script]
    return files, [Command(words, "*js", stack=8)]


def _start(program: Program, built: Built, megabytes: int) -> Command:
    heap = max(megabytes - _BESIDE_THE_HEAP, 32)
    words = ["node", "--stack-size=65536", f"--max-old-space-size={heap}"]
    words.append("--v8-pool-size=1")
    if program.function:
        return Command([*words, "call.cjs", program.function.returns.base], stack=80)
    if "habits.cjs" in built:
        words += ["-r", "./habits.cjs"]
    script = next(name for name in built if name.startswith("program."))
    return Command([*words, script, *sorted(program.leniencies & FILES)], stack=80)


def _start_warm(program: Program, built: Built, megabytes: int) -> Recipe | None:
    """Only a function. A whole program needs `fs` and `process`, which are shared."""
    if not program.function:
        return None
    command = _start(program, built, megabytes)
    return {}, replace(command, words=[*command.words, "judgebot.cases"])


def _crash(errors: str) -> Crash:
    said = re.findall(r"(?m)^(?:\w*Error\b.*|FATAL ERROR.*)", errors)
    return said[-1] if said else "", first_line(r"\bprogram\.[cm]js:", errors)


def _never_started(errors: str) -> bool:
    """JSON.parse and BigInt throw a SyntaxError too, but from a line of its own."""
    is_running = re.search(r"(?m)^ +at .*program\.[cm]js:", errors)
    return "\nSyntaxError: " in errors and not is_running


def _leniencies(program: Program) -> set[Leniency]:
    if program.function:
        return set()
    return FILES if _OPENS.search(program.source) else set()


JAVASCRIPT = Language(
    "JavaScript",
    ["node"],
    _KINDS,
    _prepare,
    _start,
    _crash,
    _leniencies,
    _never_started,
    time=(3, 2),
    memory=(2, 0),
    least_megabytes=64,
    start_warm=_start_warm,
)
