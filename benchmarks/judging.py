"""Judging a program, beside a plain loop that builds it and runs it unconfined."""

import asyncio
import os
import shutil
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import inputs, serving
from benchmarks.report import Row
from benchmarks.solving import best_in_turn, seconds
from bot.views import BUILT_INS
from tests import programs
from tests.standin import Discord

_CALL = "\nimport sys\nfor line in sys.stdin:\n"
_CALL += "    print(solution(*map(int, line.split())))\n"
_JAVA = programs.MULGAME_JAVA.source.replace("package uva;", "")
# A right program in each language, for mulgame.
MULGAME = {
    "a.py": programs.MULGAME_PY.source,
    "a.c": programs.MULGAME_C.source.replace('freopen("in.txt", "r", stdin);', ""),
    "Main.java": _JAVA.replace("Problem847", "Main"),
    "a.js": programs.MULGAME_JS.source,
}
MULGAME["a.cpp"] = MULGAME["a.c"].replace("stdio.h", "bits/stdc++.h")
MULGAME["iostream.cpp"] = MULGAME["a.c"].replace("stdio.h", "iostream")
_LOOP = b"def solution(N, number):\n    while True: pass\n"
_HOG = b"""import time
kept = []
try:
    while True: kept.append(b"x" * 50_000)
except MemoryError:
    kept.pop()
    time.sleep(3)
    raise
"""
_NATIVE_HOGS = {
    "a.py": _HOG,
    "a.c": b"#include <stdlib.h>\n#include <string.h>\nchar *volatile p;\n"
    b"int main() { for (;;) memset(p = malloc(1 << 26), 1, 1 << 26); }",
    # It is the compiler that eats this one.
    "a.cpp": b"#define A(x) x x x x x x x x\n"
    b"int a[] = {A(A(A(A(A(A(A(A(A(A(1+))))))))))1};",
    "a.js": b"const a = []; for (;;) a.push([a.length]);",
    "Main.java": b"class Main { public static void main(String[] a) { "
    b"for (var kept = new java.util.ArrayList<>(); ; ) kept.add(new int[9999]); } }",
}


def plain_loop(file: str, source: str, texts: Sequence[str], python: str) -> None:
    flags = ["-O2", "-w", "-DONLINE_JUDGE", file]
    build, command = {
        ".py": ([], [python, file]),
        ".c": (["gcc", "-std=gnu11", *flags, "-lm"], ["./a.out"]),
        ".cpp": (["g++", "-std=gnu++2b", *flags], ["./a.out"]),
        ".java": (["javac", file], ["java", "Main"]),
        ".js": ([], ["node", file]),
    }[Path(file).suffix]
    with TemporaryDirectory() as folder:
        run = partial(
            subprocess.run,
            cwd=folder,
            env={"PATH": os.environ["PATH"]},
            check=True,
            capture_output=True,
        )
        Path(folder, file).write_text(source)
        if build:
            run(build)
        for text in texts:
            Path(folder, "input").write_text(text)
            with Path(folder, "input").open() as stdin:
                run(command, stdin=stdin)


def _is_installed(file: str) -> bool:
    tools = {".c": "gcc", ".cpp": "g++", ".java": "javac", ".js": "node"}
    if not (found := shutil.which(tools.get(Path(file).suffix, sys.executable))):
        print(f"{file}: skipped, since its compiler is not installed")
    return bool(found)


def _inputs_of(problem: str) -> list[str]:
    return [str(case.input) for case in BUILT_INS[problem].task(None, print).cases()]


def in_the_terminal() -> Iterator[Row]:
    """C is left out: Python takes longer to start than its whole loop does."""
    samples = [("nexpr", "a.py", programs.NEXPR_PY.source)]
    samples += [
        ("mulgame", file, MULGAME[file])
        for file in ("a.py", "Main.java", "a.js", "a.cpp")
    ]
    for problem, file, source in (each for each in samples if _is_installed(each[1])):
        by_hand = source + _CALL * (problem == "nexpr")
        ours, theirs = best_in_turn(
            partial(
                subprocess.run,
                [sys.executable, "-m", "bot", "judge", "-"],
                input=source.encode(),
                check=True,
                capture_output=True,
            ),
            partial(plain_loop, file, by_hand, _inputs_of(problem), sys.executable),
            rounds=3,
        )
        what = f"judge, {problem}, {file}: times a plain loop"
        yield Row(what, ours / theirs, f"{ours:.2f} s against {theirs:.2f}", most=3)


async def beside_a_plain_loop(
    bot: Discord, problem: str, texts: Sequence[str], sources: dict[str, str]
) -> AsyncIterator[Row]:
    """From the command to the verdict. Both sides use the sandbox's own Python."""
    which = ["import sys; print(sys.executable)", ""]
    python = (
        (await bot.submit(await bot.slash("run"), which)).text.split("```")[1].strip()
    )
    for file in filter(_is_installed, sources):
        runs = []
        for _ in range(3 if file.endswith("java") else 5):
            reply = await bot.menu("Judge", problem, {file: sources[file].encode()})
            assert reply.text.startswith("**Accepted**"), reply.text
            plain = partial(plain_loop, file, sources[file], texts, python)
            runs.append((reply.seconds or 0, await asyncio.to_thread(seconds, plain)))
        ours, theirs = map(min, zip(*runs, strict=True))
        what = f"Judge, {problem}, {file}: times a plain loop"
        yield Row(what, ours / theirs, f"{ours:.2f} s against {theirs:.2f}", most=1.5)


async def _textbook(bot: Discord) -> Row:
    source, runs = programs.NEXPR_PY.source, []
    all_in_one = ["".join(_inputs_of("nexpr"))]
    for _ in range(4):
        reply = await bot.slash("judge", file=source.encode())
        assert reply.text.startswith("**Accepted**"), reply.text
        plain = partial(plain_loop, "a.py", source + _CALL, all_in_one, sys.executable)
        runs.append((reply.seconds or 0, seconds(plain)))
    ours, theirs = map(min, zip(*runs, strict=True))
    detail = f"{ours:.2f} s against {theirs:.2f}"
    return Row(
        "WebAssembly, textbook nexpr: times CPython", ours / theirs, detail, most=6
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


async def _peak_with_children(bot: Discord, hogs: dict[str, bytes], most: int) -> Row:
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
        for file in cycle(hogs):
            reply = await bot.menu("Judge", "boj/4370", {file: hogs[file]})
            assert "memory" in reply.text or " MB" in reply.text, reply.text
            eaten += 1

    bot.patience = 200
    await serving.every_table_and_pictures(bot)
    tasks = [asyncio.create_task(sample()), asyncio.create_task(eat())]
    await serving.costliest_inputs(bot)
    await serving.every_table_and_pictures(bot)
    while eaten < len(hogs) and not tasks[1].done():
        await asyncio.sleep(0.1)
    for task in tasks:
        task.cancel()
    assert eaten >= len(hogs), "the program never ran out of memory"
    peak = max(peak, bot.megabytes(peak=True))
    return Row(
        f"peak memory, RUN_PROGRAMS={bot.env['RUN_PROGRAMS']}, MB",
        peak,
        f"{eaten} programs ate memory",
        most=most,
    )


async def in_the_sandboxes() -> AsyncIterator[Row]:
    native, wasm = {"RUN_PROGRAMS": "on"}, {"RUN_PROGRAMS": "wasm"}
    async with Discord(env=native) as bot:
        async for row in beside_a_plain_loop(
            bot, "boj/4370", _inputs_of("mulgame"), MULGAME
        ):
            yield row
        yield await _among_runaways(bot)
    async with Discord(env=native) as bot:
        hogs = {
            file: _NATIVE_HOGS[file] for file in filter(_is_installed, _NATIVE_HOGS)
        }
        yield await _peak_with_children(bot, hogs, most=480)
    async with Discord(env=wasm) as bot:
        yield await _textbook(bot)
    async with Discord(env=wasm) as bot:
        yield await _peak_with_children(bot, {"a.py": _HOG}, most=220)
