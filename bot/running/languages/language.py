"""What a language provides."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from bot.running.jail import Command, Files
from bot.running.program import Leniency, Program
from solvers.judging.task import Limits

DRIVERS = Path(__file__).parents[1] / "drivers"
ENVIRONMENT = {
    "ONLINE_JUDGE": "1",
    "LANG": "C.UTF-8",  # where messages are English, which is what we search for
    "PYTHONHASHSEED": "0",  # so that a verdict can be repeated
    "MALLOC_ARENA_MAX": "1",
    "TMPDIR": ".",
    "TEMP": ".",
}
FILES = {Leniency.READS, Leniency.WRITES}

Crash = tuple[str, int | None]  # its message, or "", and its line

_FILE_NAME = re.compile(r'(?i)"[^"\n]{0,200}\.(?:txt|inp?|out|ans|dat)"')
# "a.out", "output1.txt", "my_ans.txt"; not "route.in" or "route.txt"
_AN_OUTPUT = re.compile(r'(?i)(?<![a-z])(?:out|ans|result)[^/\\]{0,40}(?<!\.in)"')


@dataclass(frozen=True)
class Language:
    title: str
    tools: Sequence[str]
    # Given megabytes to compile in: the files, and the commands to try on them in turn.
    prepare: Callable[[Program, int], tuple[Files, Sequence[Command]]]
    start: Callable[[Program, Mapping[str, bytes], int], Command]
    crash: Callable[[str], Crash]  # from standard error
    leniencies: Callable[[Program], set[Leniency]]  # those that it shows signs of
    never_started: Callable[[str], bool] = lambda errors: False  # it did not compile
    warnings: Callable[[Program], list[str]] = lambda program: []
    declared: Callable[[Mapping[str, bytes]], int] = lambda built: 0  # megabytes
    time: tuple[int, int] = (1, 0)  # the judge's allowance: times, plus
    memory: tuple[int, int] = (1, 0)
    seconds_to_start: float = 0

    def allowed(self, limits: Limits, least_seconds: float = 0) -> Limits:
        seconds = limits.seconds * self.time[0] + self.time[1]
        least = least_seconds and least_seconds + self.seconds_to_start
        megabytes = max(limits.megabytes, 64) * self.memory[0] + self.memory[1]
        return replace(limits, seconds=max(seconds, least), megabytes=megabytes)


def driver(name: str) -> bytes:
    return (DRIVERS / name).read_bytes()


def first_line(pattern: str, text: str) -> int | None:
    found = re.search(pattern + r"(\d{1,9})\b", text)
    return int(found[1]) if found else None


def with_our_files(source: str, program: Program) -> str:
    """Where a call cannot be caught, the names that it is given are changed."""

    def ours(name: re.Match[str]) -> str:
        if _AN_OUTPUT.search(name[0]):
            return '"output.txt"' if Leniency.WRITES in program.leniencies else name[0]
        return '"input.txt"' if Leniency.READS in program.leniencies else name[0]

    return _FILE_NAME.sub(ours, source)
