"""The library: what 8,300 folders cost the bot, and a verdict on a bundled problem."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.judging import beside_a_plain_loop
from benchmarks.report import Row
from bot.core.recipient import Recipient
from bot.features.problems import Problems
from bot.library.catalogue import Library
from bot.running.local import open_jail
from bot.views import BUILT_INS
from tests.standin import Discord

FOLDERS = 8300
_C = """#include <stdio.h>
int main() {
    int n, k, coins[10], count = 0;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", coins + i);
    while (n--) count += k / coins[n], k %= coins[n];
    printf("%d", count);
}"""
# A right program in each language, for boj/11047.
COINS = {
    "a.py": "_, k, *coins = map(int, open(0).read().split())\ncount = 0\n"
    "for coin in coins[::-1]: count, k = count + k // coin, k % coin\nprint(count)",
    "a.c": _C,
    "a.cpp": _C.replace("stdio.h", "bits/stdc++.h"),
    "iostream.cpp": _C.replace("stdio.h", "iostream"),
    "Main.java": """public class Main { public static void main(String[] a) {
        var in = new java.util.Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt(), count = 0, coins[] = new int[n];
        for (int i = 0; i < n; i++) coins[i] = in.nextInt();
        while (n-- > 0) { count += k / coins[n]; k %= coins[n]; }
        System.out.println(count); } }""",
    "a.js": """let [, k, ...coins] = require("fs").readFileSync(0, "utf8").trim()
        .split(/\\s+/), count = 0;
        for (const coin of coins.reverse()) count += Math.floor(k / coin), k %= coin;
        console.log(count);""",
}


def _fill(root: Path) -> None:
    for number in range(20_000, 20_000 + FOLDERS):
        (folder := root / "boj" / str(number)).mkdir(parents=True)
        link = f"https://www.acmicpc.net/problem/{number}"
        metadata = f'title: "{number}번째 수열과 쿼리"\nexternalLink: "{link}"\n'
        (folder / "metadata.yaml").write_text(metadata + "timeLimitMs: 2000\n", "utf-8")
        for name in "correct.cpp", "generator.cpp", "sample_1.in", "sample_1.out":
            (folder / name).touch()


async def _start(env: dict[str, str], settle: bool) -> tuple[float, float]:
    """The seconds that it takes to connect, and its megabytes once all is listed."""
    began = time.perf_counter()
    async with Discord(env=env) as bot:
        connected = time.perf_counter() - began
        while settle and not await bot.suggest(
            "judge", "카드2"
        ):  # which is listed last
            await asyncio.sleep(0.5)
        await asyncio.sleep(5 * settle)
        return connected, bot.megabytes()


async def rows() -> AsyncIterator[Row]:
    with TemporaryDirectory() as name:
        _fill(root := Path(name, "library"))
        plain = {"CACHE_DIR": f"{name}/cache"}
        both = plain | {"PROBLEM_LIBRARY": str(root)}, plain
        starts = [
            [await _start(env, settle=at == 0) for env in both] for at in range(5)
        ]
        ours, theirs = (min(start[side][0] for start in starts) for side in (0, 1))
        detail = f"{ours:.2f} s against {theirs:.2f}"
        yield Row(
            "8,300 folders: time to connect, times without",
            ours / theirs,
            detail,
            most=1.1,
        )
        (_, ours), (_, theirs) = starts[0]
        detail = f"{ours:.0f} MB against {theirs:.0f}"
        yield Row("8,300 folders: idle memory, MB more", ours - theirs, detail, most=10)

        problems, to = (
            Problems(BUILT_INS, Library([root]), Path(name, "cache")),
            Recipient(),
        )
        problems.library.entries()
        slowest = 0.0
        for typed in "", "2", "20345", "수열 쿼리", "없는 문제", "백준 28000":
            began = time.process_time()
            problems.suggestions(to, typed)
            slowest = max(slowest, time.process_time() - began)
        yield Row(
            "8,300 folders: slowest autocomplete, ms of CPU",
            slowest * 1000,
            "",
            most=50,
        )

        problem = problems.get("boj/11047")
        with closing(open_jail()) as jail:
            texts = [
                str(c.input) for c in problem.task(jail, lambda step: None).cases()
            ]
        async with Discord(env=plain) as bot:
            async for row in beside_a_plain_loop(bot, problem.name, texts, COINS):
                yield row
