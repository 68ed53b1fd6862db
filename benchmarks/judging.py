"""Judging a program, beside running it by hand: in the terminal, and in the sandbox."""

import asyncio
import shutil
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import inputs, serving
from benchmarks.report import Row
from benchmarks.solving import best_in_turn, seconds
from tests import programs
from tests.samples import PROBLEMS
from tests.standin import Discord

_CALL = "\nimport sys\nfor line in sys.stdin:\n"
_CALL += "    print(solution(*map(int, line.split())))\n"
_PYTHON = [sys.executable, "by_hand.py"]
_JAVA = [["javac", "-d", ".", "Problem847.java"]], ["java", "uva.Problem847"]
_CPP = [["g++", "-O2", "-w", "-std=gnu++11", "a.cpp"]], ["./a.out"]
# Each right program, the file that it is by hand, and how that is built and run.
_BY_HAND = [
    ("Python", programs.NEXPR_PY, "by_hand.py", [], _PYTHON),
    ("Python", programs.MULGAME_PY, "by_hand.py", [], _PYTHON),
    ("Java", programs.MULGAME_JAVA, "Problem847.java", *_JAVA),
    ("JavaScript", programs.MULGAME_JS, "a.js", [], ["node", "a.js"]),
    ("C++", programs.TURTLES_CPP, "a.cpp", *_CPP),
]
_LOOP = b"def solution(N, number):\n    while True: pass\n"
_HOG = b"""def solution(N, number):
    import time
    kept = []
    try:
        while True: kept.append(b"x" * 50_000)
    except MemoryError:
        kept.pop()
        time.sleep(3)
        raise
"""


def _inputs_of(problem: str) -> list[str]:
    """The same as the judge gives: for a function, a fresh process for each case."""
    plan, write = PROBLEMS[problem].programs, PROBLEMS[problem].write
    if plan.function:
        return [write([case]) for batch in plan.batches() for case in batch]
    return [write(batch) for batch in plan.batches()]


def _run(
    folder: str, builds: list[list[str]], command: list[str], texts: list[str]
) -> None:
    for build in builds:
        subprocess.run(build, cwd=folder, check=True, capture_output=True)
    for text in texts:
        Path(folder, "input.txt").write_text(text)
        with Path(folder, "input.txt").open() as stdin:
            subprocess.run(
                command, cwd=folder, stdin=stdin, check=True, capture_output=True
            )


def in_the_terminal() -> Iterator[Row]:
    for language, sample, file, builds, command in _BY_HAND:
        what = f"judge, {sample.problem} in {language}: times by hand"
        if not shutil.which(tool := [*builds, command][0][0]):
            print(f"{what}: skipped, since {tool} is not installed")
            continue
        with TemporaryDirectory() as folder:
            Path(folder, sample.file).write_text(sample.source)
            Path(folder, file).write_text(
                sample.source + _CALL * (sample.problem == "nexpr")
            )
            by_hand = partial(_run, folder, builds, command, _inputs_of(sample.problem))
            judge = [sys.executable, "-m", "bot", "judge", sample.file]
            judged = partial(_run, folder, [], judge, [""])
            ours, theirs = best_in_turn(judged, by_hand, rounds=3)
        yield Row(what, ours / theirs, f"{ours:.2f} s against {theirs:.2f}", most=3)


async def _textbook(bot: Discord) -> Row:
    source, runs = programs.NEXPR_PY.source, []
    with TemporaryDirectory() as folder:
        Path(folder, "by_hand.py").write_text(source + _CALL)
        all_in_one = ["".join(_inputs_of("nexpr"))]
        for _ in range(4):
            reply = await bot.slash("judge", file=source.encode())
            assert reply.text.startswith("**Accepted**"), reply.text
            runs.append(
                (
                    reply.seconds or 0,
                    seconds(partial(_run, folder, [], _PYTHON, all_in_one)),
                )
            )
    ours, theirs = map(min, zip(*runs, strict=True))
    detail = f"{ours:.2f} s against {theirs:.2f}"
    return Row(
        "Judge, textbook nexpr: times native CPython", ours / theirs, detail, most=6
    )


async def _among_runaways(bot: Discord) -> Row:
    runaways = [asyncio.create_task(bot.slash("judge", file=_LOOP)) for _ in range(9)]
    quick = []
    for n, number in inputs.nexpr(120):  # past the end of the first run
        answer = await bot.slash("nexpr", n=n, number=number)
        quick += [
            answer,
            await bot.press(answer, "Explain"),
            await bot.slash("mulgame", n=number),
        ]
        await asyncio.sleep(0.05)
    await bot.stop()
    slowest = serving.slowest_ack([*quick, *await asyncio.gather(*runaways)])
    detail = f"quick commands and pictures: {serving.slowest_ack(quick):.2f} s at worst"
    return Row(
        "eight runaways waiting: slowest acknowledgement, s", slowest, detail, most=3
    )


async def _peak_with_children(bot: Discord) -> Row:
    """Sampled, since the two peaks must be taken at the same moment."""
    peak, eaten = 0.0, 0

    async def sample() -> None:
        nonlocal peak
        while True:
            with suppress(OSError, IndexError):  # a child has just ended
                together = bot.megabytes() + sum(
                    bot.megabytes(pid=p) for p in bot.children()
                )
                peak = max(peak, together)
            await asyncio.sleep(0.01)

    async def eat() -> None:
        nonlocal eaten
        while True:
            eaten += "memory" in (await bot.slash("judge", file=_HOG)).text

    bot.patience = 200
    await serving.every_table_and_pictures(bot)
    tasks = [asyncio.create_task(sample()), asyncio.create_task(eat())]
    await serving.costliest_inputs(bot)
    await serving.every_table_and_pictures(bot)
    for task in tasks:
        task.cancel()
    assert eaten, "the program never ran out of memory"
    peak = max(peak, bot.megabytes(peak=True))
    return Row(
        "peak memory with the sandbox, MB",
        peak,
        f"{eaten} programs ate memory",
        most=220,
    )


async def in_the_sandbox() -> AsyncIterator[Row]:
    for measure in _textbook, _among_runaways, _peak_with_children:
        async with Discord() as bot:
            yield await measure(bot)
