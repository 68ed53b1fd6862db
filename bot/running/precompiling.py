"""Compiles once what many programs need, and keeps it in the Python environment.

Most C++ programs begin with one of two headers, and mostly wait for it. Precompiling
those needs 400 MB, so it is done at install time, and g++ ignores one that is stale or
that a macro before the #include would have changed. javac mostly waits for its own
classes to load, so those are archived then too. A language's driver is small, so it
is compiled when it is first needed."""

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from bot.core.reply import Refusal
from bot.running import turns
from bot.running.jail import Jail
from bot.running.languages.c import BUILDS, CPP, FLAGS, PRECOMPILED
from bot.running.languages.java import ARCHIVE, JAVA, javac
from bot.running.languages.language import Recipe
from bot.running.storage import cached, digest
from solvers.judging.task import Limits

_DRIVERS = PRECOMPILED.with_name("drivers")
_compiled: dict[str, dict[str, bytes]] = {}  # by a digest of all that went into each
_CPP_23, _CPP_20 = CPP.runtimes[:2]  # Baekjoon's, and Programmers'
# Each header, with a name for the result, and the standard and build that it serves.
_WANTED = [
    ("bits/stdc++.h", "fast", _CPP_23, "fast"),
    ("bits/stdc++.h", "debug", _CPP_23, "debug"),
    ("bits/stdc++.h", "fast20", _CPP_20, "fast"),
    ("iostream", "fast", _CPP_23, "fast"),
]
_JAVA_SAMPLE = """
import java.io.*;
import java.util.*;
class Sample {
    public static void main(String[] words) throws IOException {
        List<int[]> rows = new ArrayList<>();
        for (String word : words) rows.add(new int[] {word.length()});
        rows.sort((a, b) -> a[0] - b[0]);
        System.out.println(rows.size() + " rows");
    }
}
"""


def precompile() -> None:
    """Leaves alone what is up to date, and what this host's compilers cannot make."""
    if compiler := shutil.which("g++"):
        _precompile_headers(compiler)
    if compiler := shutil.which("javac"):
        _archive_javac(compiler)


def _archive_javac(compiler: str) -> None:
    """The JVM writes out the classes that it loaded while it compiled a sample."""
    arguments = [f"-J-XX:ArchiveClassesAtExit={ARCHIVE.name}", "Sample.java"]
    words = javac([*JAVA.runtimes[0].words.split(), *arguments], 1024).words
    stamp = ARCHIVE.with_suffix(".txt")
    made_by = f"{words} {Path(compiler).stat().st_mtime}"
    if stamp.exists() and stamp.read_text() == made_by:
        return
    ARCHIVE.unlink(missing_ok=True)
    with TemporaryDirectory() as scratch:
        Path(scratch, "Sample.java").write_text(_JAVA_SAMPLE)
        subprocess.run([compiler, *words[1:]], cwd=scratch, capture_output=True)
        if not Path(scratch, ARCHIVE.name).exists():  # it takes Java 15
            return
        ARCHIVE.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(Path(scratch, ARCHIVE.name), ARCHIVE)
    for path in ARCHIVE, ARCHIVE.parent:
        path.chmod(0o755)  # for the sandbox's user
    stamp.write_text(made_by)


def _precompile_headers(compiler: str) -> None:
    for header, name, standard, build in _WANTED:
        flags = [*FLAGS.split(), standard.words, "-x", "c++-header"]
        folder = PRECOMPILED / f"{header}.gch"  # g++ takes the one there that fits
        target, stamp = folder / name, PRECOMPILED / f"{header}.{name}.txt"
        words = [compiler, *flags, *BUILDS[build][0].split(), "all.h", "-o", name]
        made_by = f"{words} {Path(compiler).stat().st_mtime}"
        if stamp.exists() and stamp.read_text() == made_by:
            continue
        with TemporaryDirectory() as scratch:
            Path(scratch, "all.h").write_text(f"#include <{header}>\n")
            if subprocess.run(words, cwd=scratch, capture_output=True).returncode:
                return
            folder.mkdir(parents=True, exist_ok=True)
            shutil.move(Path(scratch, name), target)
        # Included a second time, the header is looked for here, and nowhere else.
        (PRECOMPILED / header).write_text(f"#include_next <{header}>\n")
        for path in target, PRECOMPILED / header, folder, folder.parent, PRECOMPILED:
            path.chmod(0o755)  # for the sandbox's user
        stamp.write_text(made_by)


def compiled_driver(jail: Jail, recipe: Recipe) -> Mapping[str, bytes]:
    """No program is beside it while it is compiled, so it can serve them all."""
    sources, command = recipe
    if not (tool := jail.path_of(command.words[0])):
        raise Refusal("no_tool", tool=command.words[0])

    def fill(entry: ZipFile) -> bool:
        limits = Limits(30, jail.compiler_megabytes)
        ended = jail.execute(command, sources, "", limits, turns.clock() + 60)
        if ended.status or not ended.made:
            raise Refusal("broken_tool", tool=command.words[0], text=ended.errors[:200])
        for name, file in ended.made.items():
            entry.writestr(name, bytes(file))
        return True

    key = digest([sources, command, Path(tool).resolve(), Path(tool).stat().st_mtime])
    if key not in _compiled:  # which serves where the environment is read-only
        with cached(_DRIVERS, key, fill) as entry:
            _compiled[key] = {name: entry.read(name) for name in entry.namelist()}
    return _compiled[key]
