"""Java. The judge wants a class Main in no package; we run any, and warn of it."""

import re
from collections.abc import Mapping

from bot.running.jail import Command, Files
from bot.running.languages.language import (
    FILES,
    Crash,
    Language,
    driver,
    first_line,
    with_our_files,
)
from bot.running.program import Leniency, Program
from solvers.text.programs import code_of

# The defaults take more threads and memory than a small host has, and start slower.
_JVM = """
    -XX:+UseSerialGC -XX:-UsePerfData -XX:ActiveProcessorCount=1 -Xshare:auto
    -XX:CompressedClassSpaceSize=32m -XX:ReservedCodeCacheSize=32m
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Duser.language=en
"""
_BESIDE_THE_HEAP = 64  # megabytes

_PACKAGE = re.compile(r"(?m)^[ \t]*+package [\w. ]++;")
_PUBLIC = re.compile(
    r"\bpublic(?=(?:\s++(?:final|abstract)){0,2}\s++(?:class|enum|interface|record)\s++(\w+))"
)
_CLASS = re.compile(r"\bclass\s++(\w+)")
_MAIN = (b"\x00\x04main", b"([Ljava/lang/String;)V")  # as a class file has it
_THROWN = re.compile(r'(?m)^(?:Exception in thread "[^"\n]*"|Caused by:|Error:) (.*)')


def _prepare(program: Program, megabytes: int) -> tuple[Files, list[Command]]:
    """Without `public` and its package, a class may be in a file of any name."""
    source, code = program.source, code_of(program.source)
    for found in [*_PACKAGE.finditer(code), *_PUBLIC.finditer(code)]:
        source = source[: found.start()] + " " * len(found[0]) + source[found.end() :]
    # A class becomes a file, and not every locale can name one in Korean.
    ours = {
        n: f"Class_{at}" for at, n in enumerate(_CLASS.findall(code)) if not n.isascii()
    }
    source = re.sub(r"\w+", lambda word: ours.get(word[0], word[0]), source)
    files = {"program.java": with_our_files(source, program).encode()}
    if program.function:
        files["JudgebotDriver.java"] = driver("Driver.java")
    options = [
        *_JVM.split(),
        "-XX:TieredStopAtLevel=1",
        f"-Xmx{min(megabytes // 2, 512)}m",
    ]
    words = ["javac", *(f"-J{option}" for option in options), "-encoding", "UTF-8"]
    words += ["-nowarn", "-proc:none", "-XDstringConcat=inline", "-d", ".", *files]
    return files, [Command(words, "*.class", stack=8)]


def _start(program: Program, built: Mapping[str, bytes], megabytes: int) -> Command:
    heap = max(megabytes - _BESIDE_THE_HEAP, 32)
    words = ["java", *_JVM.split(), f"-Xmx{heap}m", "-Xmn16m"]
    # Half of the memory, so that it overflows first. Other threads keep a small stack.
    words += [f"-Xss{min(megabytes // 2, 256)}m", "-XX:ThreadStackSize=8192"]
    words += ["-DONLINE_JUDGE=true", "-cp", "."]
    if program.function:
        return Command([*words, "JudgebotDriver", program.function.name], stack=8)
    mains = [name[:-6] for name, data in built.items() if all(m in data for m in _MAIN)]
    likely = ["Main", *_PUBLIC.findall(code_of(program.source)), *sorted(mains)]
    return Command([*words, next((n for n in likely if n in mains), "Main")], stack=8)


def _crash(errors: str) -> Crash:
    if not (thrown := list(_THROWN.finditer(errors))):
        return "", None
    last = thrown[-1]  # the first cause
    line = first_line(r"\(program\.java:", errors[last.end() :])
    line = line or first_line(r"\(program\.java:", errors)
    return last[1].replace("java.lang.", "").replace("java.util.", ""), line


def _leniencies(program: Program) -> set[Leniency]:
    opens = re.search(r"File|Path|PrintWriter|PrintStream", code_of(program.source))
    return FILES if opens and not program.function else set()


def _warnings(program: Program) -> list[str]:
    code = code_of(program.source)
    outermost = [  # a nested class may be public under any name
        found[1]
        for found in _PUBLIC.finditer(code)
        if code.count("{", 0, found.start()) == code.count("}", 0, found.start())
    ]
    is_main = "Main" in _CLASS.findall(code) and set(outermost) <= {"Main"}
    return [] if is_main and not _PACKAGE.search(code) else ["java_main_class"]


JAVA = Language(
    "Java",
    ["javac", "java"],
    _prepare,
    _start,
    _crash,
    _leniencies,
    warnings=_warnings,
    time=(2, 1),
    memory=(2, 16),
    seconds_to_start=2,
)
