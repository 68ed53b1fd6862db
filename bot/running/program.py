"""A program to run, and what both runners make of how it ended."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from solvers.judging.runs import Ending, Run, Runner
from solvers.judging.verdict import finding
from solvers.text.decoding import decode
from solvers.text.errors import InputError, Note

MOST_OUTPUT = 2**20  # bytes that are kept of standard output
TAIL = 2**14  # and of the end of standard error

# A driver's last word on standard error: "@judgebot returned 4",
# "@judgebot crash program.py:3 KeyError: 5", "@judgebot module numpy".
_REPORT = re.compile(r"(?m)^@judgebot (\w+) ?(.*)")
# Every source is saved under this name.
_PLACE = re.compile(r"\bprogram\.\w+:(\d{1,9})\b")


@dataclass(frozen=True)
class Program:
    source: str
    language: str
    # To call with the input's numbers, instead of running it.
    function: str | None = None
    per_case: bool = False  # each input is a single case, which has its own time limit


Host = Callable[[Program], AbstractContextManager[Runner]]  # a place to run programs


def text_of(printed: bytes) -> str:
    try:
        return decode(printed)[0]
    except InputError:
        return printed.decode(errors="replace")


def reported(stdout: str, stderr: str) -> Run | None:
    """The run as its driver tells it, if one did."""
    kind, text = (_REPORT.findall(stderr) or [("", "")])[-1]
    message = _PLACE.sub("", text, count=1).strip()
    match kind:
        case "returned":
            return Run(Ending.NORMAL, f"{text.strip()[:200]}\n")
        case "crash":
            return Run(Ending.CRASH, stdout, crash(message, line_in(text)))
        case "compile":
            return Run(Ending.NOT_COMPILED, why=not_compiled(message, line_in(text)))
        case "module":
            return Run(Ending.OUR_LIMIT, why=finding("no_module", text=message[:100]))
        case "python2":
            return Run(Ending.OUR_LIMIT, why=finding("python2"))
    return None


def line_in(text: str, last: int = 10**9) -> int | None:
    """The first of the person's own lines that it names. Ours follow `last`."""
    return next((line for line in map(int, _PLACE.findall(text)) if line <= last), None)


def crash(message: str, line: int | None) -> Note:
    if line is None:
        return finding("crash", text=message[:200])
    return finding("crash_at", text=message[:200], line=line)


def not_compiled(message: str, line: int | None) -> Note:
    if line is None:
        return finding("compiler", text=message[:200])
    return finding("compiler_at", text=message[:200], line=line)
