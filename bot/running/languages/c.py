"""C and C++."""

import re
import struct
import sys
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from bot.running.jail import Command, Files
from bot.running.languages.language import (
    DRIVERS,
    FILES,
    Crash,
    Language,
    driver,
    first_line,
    with_our_files,
)
from bot.running.program import Leniency, Program
from solvers.text.programs import code_of

# The judge's standard, then older ones: C++17 has its own `size`, and C++14 no `gets`.
STANDARDS = {
    "c": ["gnu11", "c11", "gnu89", "c89"],
    "cpp": ["gnu++2b", "gnu++17", "gnu++11"],
}
FLAGS = "-w -DONLINE_JUDGE -DBOJ -fmax-errors=1 -I."
# What GCC 14 made an error, and the judge's compiler only warns of.
_OLD_C = [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
]
_UNDEFINED = (
    "-O0 -g1 -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all "
    "-fsanitize=signed-integer-overflow,integer-divide-by-zero,bounds,return"
)
BUILDS = {
    "fast": ["-O2"],
    "quick": ["-O0"],
    "debug": [f"{_UNDEFINED},address", _UNDEFINED],
}
# Headers for each build. They are apart from the cache, which no program may read.
PRECOMPILED = Path(sys.prefix, "share", "judgebot", "headers")

# The program's own main is renamed, and this one calls the function instead.
_MAIN = r"""

#undef main
#undef int
#include <stdio.h>
int main(void) {
    int judgebot[COUNT], judgebot_at;
    for (judgebot_at = 0; judgebot_at < COUNT; judgebot_at++)
        if (scanf("%d", judgebot + judgebot_at) != 1) return 1;
    fprintf(stderr, "\n@judgebot returned %.15g\n", (double) CALL);
    return 0;
}
"""
# In the source, since a confined program cannot read its own environment from /proc.
_SANITIZERS = """

#ifdef __cplusplus
extern "C" {
#endif
const char *__ubsan_default_options() { return "print_stacktrace=1"; }
const char *__asan_default_options() {
    return "detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=8";
}
#ifdef __cplusplus
}
#endif
"""
_OPENS = re.compile(r"\bf(?:re)?open\b")
_SIGNS = {
    Leniency.MSVC: re.compile(r"\b(?:scanf_s|printf_s|gets_s|__int64)\b|%I64|stdafx"),
    Leniency.GETS: re.compile(r"\bgets ?\("),
}
_EXE = "program.exe"  # as Windows needs it


def _prepare(program: Program, megabytes: int) -> tuple[Files, list[Command]]:
    is_cpp, source = program.language == "cpp", program.source
    name, flags = f"program.{program.language}", FLAGS.split()
    flags += [] if is_cpp else [f"-Wno-error={name}" for name in _OLD_C]
    files: dict[str, bytes | Path] = dict(program.headers)
    if is_cpp and "bits/stdc++.h" in source:
        files["spare"] = DRIVERS  # searched last, for compilers that lack that header
        flags += ["-idirafter", "spare"]
    if is_cpp and PRECOMPILED.exists():
        files["precompiled"] = PRECOMPILED
        flags.append("-Iprecompiled")
    # Even with no leniency, freopen must not write outside the folder.
    if program.leniencies - {Leniency.PLAIN} or _OPENS.search(code_of(source)):
        files |= {"habits.h": driver("habits.h"), "stdafx.h": b""}
        flags += [f"-DJUDGEBOT_{leniency.name}" for leniency in program.leniencies]
        flags += ["-include", "bits/stdc++.h"] * ("spare" in files)
        flags += ["-include", "habits.h"]
    if Leniency.MSVC in program.leniencies:
        source = source.replace("%I64", "%ll")
    source = _calling(program, with_our_files(source, program))
    source += _SANITIZERS * (program.build == "debug")
    if sys.platform == "win32":
        flags.append(f"-Wl,--stack,{2**28}")
    words = ["g++" if is_cpp else "gcc", *flags, name, "-o", _EXE, "-lm"]
    standards = filter(None, [program.standard, *STANDARDS[program.language]])
    commands = [
        Command(
            [*words, f"-std={standard}", *build.split()], _EXE, forks=True, stack=64
        )
        for standard in dict.fromkeys(standards)
        for build in BUILDS[program.build]
    ]
    return files | {name: source.encode()}, commands


def _calling(program: Program, source: str) -> str:
    if not (function := program.function):
        return source
    count = len(function.parameters)
    owner = (
        "Solution()." if re.search(r"(?m)^(class|struct) Solution\b", source) else ""
    )
    values = ", ".join(f"judgebot[{at}]" for at in range(count))
    main = _MAIN.replace("COUNT", str(count))
    main = main.replace("CALL", f"{owner}{function.name}({values})")
    return f"#define main judgebot_main\n#line 1\n{source}{main}"


def _start(program: Program, built: Mapping[str, bytes], megabytes: int) -> Command:
    return Command([f"./{_EXE}"], reserves_terabytes=program.build == "debug")


def _crash(errors: str) -> Crash:
    said = re.search(r"an instance of '(.*)'|(Assertion .* failed)", errors[-2000:])
    if not said:
        return "", None
    return said[1] or said[2], first_line(r"\bprogram\.c(?:pp)?:", errors[-2000:])


def _leniencies(program: Program) -> set[Leniency]:
    signs = {
        leniency for leniency, sign in _SIGNS.items() if sign.search(program.source)
    }
    opens = re.search(r"open\b|fstream\b", code_of(program.source))
    return signs | FILES if opens and not program.function else signs


def _declared(built: Mapping[str, bytes]) -> int:
    """Its global arrays, from the sizes in a 64-bit ELF file's program headers."""
    if not (binary := built[_EXE]).startswith(b"\x7fELF\x02\x01"):
        return 0
    start, step, count = struct.unpack_from("<32xQ14xHH", binary)
    headers = range(start, start + step * count, step)
    return (
        int(max(struct.unpack_from("<40xQ", binary, at)[0] for at in headers)) // 2**20
    )


C = Language("C", ["gcc"], _prepare, _start, _crash, _leniencies, declared=_declared)
CPP = replace(C, title="C++", tools=["g++"])
