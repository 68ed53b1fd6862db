"""JavaScript under Node, as CommonJS or as an ES module."""

import re
import sys

from bot.running.jail import Command, Files
from bot.running.languages.language import (
    FILES,
    Built,
    Crash,
    Language,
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
# The person's function is renamed, and this takes its name. So a demo call, which comes
# when all is defined but nothing is changed yet, becomes the real call.
_INSTEAD_OF_A_DEMO = """
;function NAME(...given) {
  return judgebot.calling ? judgebot_NAME(...given) : judgebot.call(judgebot_NAME);
}
NAME();
"""


def _prepare(
    program: Program, runtime: Runtime, megabytes: int
) -> tuple[Files, list[Command]]:
    source = program.source
    if sys.platform == "win32":
        source = re.sub(r"(?:\.?/)?dev/stdin", STDIN, source)
    name = program.function.name if program.function else ""
    if Leniency.NO_DEMOS in program.leniencies:
        # "function solution(", "const solution =", or "solution =" opening a line
        defined = rf"(?m)(\b(?:function|const|let|var)\s++|^(?={name} *=[^=])){name}\b"
        source = re.sub(defined, rf"\1judgebot_{name}", source)
        source += _INSTEAD_OF_A_DEMO.replace("NAME", name)
    elif name:
        source += f"\n;judgebot.call({name});\n"
    files = {runtime.words: source.encode()}
    if name or program.leniencies & FILES:
        files["habits.cjs"] = driver("habits.cjs")
    words = ["node", "--v8-pool-size=1", "--check", runtime.words]
    return files, [Command(words, "*js", stack=8)]


def _start(program: Program, built: Built, megabytes: int) -> Command:
    heap = max(megabytes - _BESIDE_THE_HEAP, 32)
    words = ["node", "--stack-size=65536", f"--max-old-space-size={heap}"]
    words += ["--v8-pool-size=1", *["-r", "./habits.cjs"] * ("habits.cjs" in built)]
    script = next(name for name in built if name.startswith("program."))
    return Command([*words, script, *sorted(program.leniencies & FILES)], stack=80)


def _crash(errors: str) -> Crash:
    said = re.findall(r"(?m)^(?:\w*Error\b.*|FATAL ERROR.*)", errors)
    return said[-1] if said else "", first_line(r"\bprogram\.[cm]js:", errors)


def _never_started(errors: str) -> bool:
    """JSON.parse and BigInt throw a SyntaxError too, but from a line of its own."""
    is_running = re.search(r"(?m)^ +at .*program\.[cm]js:", errors)
    return "\nSyntaxError: " in errors and not is_running


def _leniencies(program: Program) -> set[Leniency]:
    if program.function:
        return {Leniency.NO_DEMOS}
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
)
