"""Judge on Discord, through the real process and the real sandbox."""

import asyncio
import re
import signal
import socket
import sys
from pathlib import Path

import pytest

from bot.core.strings import strings
from bot.running.wasm import build
from tests.conftest import patched, until
from tests.programs import MULGAME_C, MULGAME_PY, NEXPR_PY, PYTHON
from tests.samples import LARGE
from tests.standin import TOKEN, Discord

WRONG = PYTHON["nexpr with /"].source
LOOP = "def solution(N, number):\n    while True: pass\n"
QUICK_LIMITS = patched("import bot.running.wasm.host as h\nh.CASE_SECONDS = 2")

needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def function(*lines):
    return "def solution(N, number):\n" + "".join(f"    {line}\n" for line in lines)


def is_alive(pid):
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and stat.read_text().split(") ")[1][0] != "Z"


@pytest.mark.parametrize("name", PYTHON)
async def test_the_terminals_verdicts(discord, name):
    sample = PYTHON[name]
    reply = await discord.menu("Judge", files={sample.file: sample.source.encode()})
    assert reply.private and reply.text.startswith(
        f"**{sample.verdict.replace('_', ' ').capitalize()}** · {sample.problem}"
    )
    assert {
        key[6:] for key, text in strings("en").items() if key.startswith("cause.") and text in reply.text
    } == set(sample.causes)
    assert re.search(sample.said, reply.text)


async def test_every_way_to_hand_over_a_program(discord, locale):
    form = await discord.slash("judge", locale=locale)
    for reply in (
        await discord.menu("Judge", f"왜 틀리죠? ```py\n{WRONG}``` 입력은 ```5 12```", locale=locale),
        await discord.menu("Judge", f"``python\n{WRONG}``", {"in.txt": b"5 12"}, locale=locale),
        await discord.menu("Judge", f"````\n{WRONG}````", locale=locale, forwarded=True),
        await discord.menu(
            "Judge", f"why doesn't it work? ```py\n{WRONG.strip()} # it's -1```", locale=locale
        ),
        await discord.menu("Judge", f"```py\n{WRONG}", locale=locale),
        await discord.menu("Judge", f"이거 왜 틀리죠?\n{WRONG}\n도와주세요 ㅠㅠ", locale=locale),
        await discord.menu(
            "Judge", "why?", {"message.txt": f"```py\n{WRONG}```".encode("utf-16")}, locale=locale
        ),
        await discord.slash("judge", file=WRONG.encode(), locale=locale),
        await discord.submit(form, [WRONG], locale=locale),
        await discord.submit(form, [], [WRONG.encode()], locale=locale),
    ):
        assert reply.private and "N = 9, number = 4" in reply.text and "`a // b`" in reply.text
        assert ("유력한 원인" in reply.text) == (locale == "ko") and not reply.files


async def test_where_the_problem_is_unclear_the_person_picks(discord):
    question = await discord.menu("Judge", "print(int(input()))")
    assert question.private and question.files == {"source.txt": b"print(int(input()))"}
    assert [button["label"] for button in question.buttons] == ["nexpr", "mulgame", "turtles"]
    assert "n = 2: yours is `2`" in (await discord.press(question, "mulgame")).text
    named = await discord.submit(await discord.slash("judge", problem="mulgame"), ["print(int(input()))"])
    assert "n = 2: yours is `2`" in named.text


async def test_another_language_gets_the_cases_and_the_terminal_line(discord):
    reply = await discord.menu("Judge", files={"message.txt": MULGAME_C.source.encode()})
    assert reply.private and list(reply.files) == ["input.txt", "output.txt"]
    assert "judgebot judge" in reply.text and "no sandbox" in reply.text
    assert (await discord.press(reply, "Check")).form


@pytest.mark.parametrize(
    ("content", "files", "said"),
    [
        ("hello", {}, "no program"),
        ("", {}, "no program"),
        ("", {"a.py": b"#" * 65537}, "64 KiB"),
        ("", {"a.png": b"x"}, "screenshots"),
    ],
)
async def test_what_is_no_program_is_named(discord, content, files, said):
    reply = await discord.menu("Judge", content, files)
    assert reply.private and said in reply.text


async def test_the_other_commands_point_to_judge(discord):
    for reply in (
        await discord.menu("Solve", f"```py\n{WRONG}print(solution(5, 12))```"),
        await discord.menu("Solve", files={"a.c": MULGAME_C.source.encode()}),
        await discord.slash("help"),
        await discord.slash("cases", problem="turtles"),
        await discord.submit(await discord.slash("check", problem="nexpr"), ["5 12", WRONG]),
    ):
        assert "**Judge**" in reply.text


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (LOOP, "2 seconds"),
        (function("import time", "time.sleep(1000)"), "2 seconds"),
        (function("kept = []", "while True: kept.append(bytes(10**6))"), "memory"),
        (function("return 'x' * 25 * 2**20"), "memory"),
        ("while True: print('Stan wins.')", "1 MiB"),
        (
            "import sys, functools\nsys.setrecursionlimit(10**7)\n@functools.cache\n"
            + function("return solution(N + 1, 0)"),
            "recursion",
        ),
    ],
    ids=["loop", "sleep", "memory hog", "huge result", "endless output", "deep recursion"],
)
async def test_a_runaway_costs_one_reply_and_nothing_more(source, said):
    async with Discord(QUICK_LIMITS) as discord:
        reply = await discord.menu("Judge", source)
        assert reply.text.startswith("**Unfinished**") and said in reply.text and "no sandbox" in reply.text
        assert re.search("number = 1|n = 2", reply.text)  # on which case
        assert (await discord.menu("Judge", MULGAME_PY.source)).text.startswith("**Accepted**")
        assert not (discord.faults or discord.children() or "Traceback" in discord.log)


async def test_a_program_reaches_no_file_variable_or_server(discord, tmp_path):
    (secret := tmp_path / "secret").write_text("hidden words")
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = server.getsockname()
        attempts = [
            f"open({str(secret)!r}).read()",
            f"__import__('os').read(__import__('os').open({str(secret)!r}, 0), 99)",
            f"__import__('socket').create_connection({address})",
            f"__import__('_socket').socket().connect({address})",
        ]
        for attempt in attempts:
            reply = await discord.menu("Judge", function(f"return {attempt}"))
            assert re.match(r"\*\*(Unfinished|Runtime error)", reply.text) and "hidden" not in reply.text
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    reply = await discord.menu("Judge", function("import os", "return dict(os.environ)"))
    assert "`{} (a dict)`" in reply.text


async def test_each_run_starts_afresh(discord):
    source = NEXPR_PY.changed(
        "    dp = [set()]", "    import math\n    assert math.pi\n    math.pi = 0\n    dp = [set()]"
    )
    assert (await discord.menu("Judge", source.source)).text.startswith("**Accepted**")


async def test_what_a_program_raises_stays_text(discord):
    reply = await discord.menu(
        "Judge", files={"a.py": function("raise ValueError('@everyone ```||' * 9999)").encode()}
    )
    assert "`` ValueError: @everyone `\u200b`" in reply.text and len(reply.text) < 500


@needs_proc
async def test_one_runs_eight_wait_and_only_large_files_wait_with_them():
    async with Discord() as discord:
        runs = [
            asyncio.create_task(discord.slash("judge", file=LOOP.encode(), who=who)) for who in range(1, 12)
        ]
        await until(lambda: sum(run.done() for run in runs) == 2 and discord.children())
        assert all("busy" in run.result().text for run in runs if run.done())
        waiting = next(who for who, run in enumerate(runs, 1) if not run.done())
        assert "one at a time" in (await discord.slash("judge", file=LOOP.encode(), who=waiting)).text
        large = asyncio.create_task(discord.slash("turtles", file=LARGE))
        assert (await discord.press(await discord.slash("nexpr", n=5, number=12), "Explain")).files
        assert "tricky cases" in (await discord.menu("Judge", MULGAME_C.source)).text
        (child,) = discord.children()
        assert TOKEN.encode() not in Path(f"/proc/{child}/environ").read_bytes() and not large.done()
        assert "wasmtime" not in Path(f"/proc/{discord.process.pid}/maps").read_text()
        assert await discord.stop() == 0 and not is_alive(child)
        assert sum("restarting" in reply.text for reply in await asyncio.gather(large, *runs)) == 10


@needs_proc
async def test_the_child_ends_itself_if_the_bot_is_killed():
    async with Discord(QUICK_LIMITS) as discord:
        asked = asyncio.create_task(discord.menu("Judge", function("import time", "time.sleep(1000)")))
        await until(discord.children)
        (child,) = discord.children()
        await asyncio.sleep(0.5)
        await discord.stop(signal.SIGKILL)
        await until(lambda: not is_alive(child))
        asked.cancel()


@pytest.mark.parametrize(
    ("command", "env", "logged"),
    [
        ((), {"RUN_PROGRAMS": "off"}, "RUN_PROGRAMS is off"),
        (patched("import bot.running.wasm.build as b\nb._GUEST.pop()"), {}, "out of date"),
        (patched("import bot.running.wasm.build as b\nb._FOLDER /= 'none'"), {}, "not built"),
        (
            patched("import bot.running.wasm.build as b\nb._PACKAGES = ['no-such-package']"),
            {},
            "not installed",
        ),
    ],
    ids=["off", "stale", "missing", "no packages"],
)
async def test_without_a_sandbox_all_else_works(command, env, logged):
    async with Discord(command, env) as discord:
        reply = await discord.menu("Judge", WRONG)
        assert "tricky cases" in reply.text and "judgebot judge" in reply.text and logged in discord.log


def test_build_sandbox_does_nothing_when_it_need_not(judgebot):
    built_at = build.location().stat().st_mtime_ns
    assert "up to date" in judgebot("build-sandbox").out
    assert "is off" in judgebot("build-sandbox", env={"RUN_PROGRAMS": "off"}).out
    assert judgebot("build-sandbox", "--if-token").out == ""
    assert judgebot("build-sandbox", env={"RUN_PROGRAMS": "maybe"}).returncode == 2
    assert build.location().stat().st_mtime_ns == built_at
