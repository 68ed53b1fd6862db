"""Precompiles the two headers that most C++ programs begin with, and mostly wait for.

That needs 400 MB, so it is done at install time. g++ ignores one that is stale,
or that a macro or a pragma before the program's #include would have changed."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.running.languages.c import BUILDS, CPP, FLAGS, PRECOMPILED

_WANTED = [("bits/stdc++.h", "fast"), ("bits/stdc++.h", "debug"), ("iostream", "fast")]


def precompile() -> None:
    """Does nothing if it is up to date, or there is no g++ that can."""
    if not (compiler := shutil.which("g++")):
        return
    flags = [*FLAGS.split(), CPP.runtimes[0].words, "-x", "c++-header"]
    for header, build in _WANTED:
        folder = PRECOMPILED / f"{header}.gch"  # g++ takes the one there that fits
        target, stamp = folder / build, PRECOMPILED / f"{header}.{build}.txt"
        words = [compiler, *flags, *BUILDS[build][0].split(), "all.h", "-o", build]
        made_by = f"{words} {Path(compiler).stat().st_mtime}"
        if stamp.exists() and stamp.read_text() == made_by:
            continue
        with TemporaryDirectory() as scratch:
            Path(scratch, "all.h").write_text(f"#include <{header}>\n")
            if subprocess.run(words, cwd=scratch, capture_output=True).returncode:
                return
            folder.mkdir(parents=True, exist_ok=True)
            shutil.move(Path(scratch, build), target)
        # Included a second time, the header is looked for here, and nowhere else.
        (PRECOMPILED / header).write_text(f"#include_next <{header}>\n")
        for path in target, PRECOMPILED / header, folder, folder.parent, PRECOMPILED:
            path.chmod(0o755)  # for the sandbox's user
        stamp.write_text(made_by)
