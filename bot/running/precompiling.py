"""Precompiles bits/stdc++.h, which takes a compile from about 4 s to under 1.

That needs 400 MB, so it is done at install time. g++ ignores a stale one."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.running.languages.c import BUILDS, FLAGS, PRECOMPILED, STANDARDS

_FOLDER = PRECOMPILED / "bits" / "stdc++.h.gch"  # g++ takes the one there that fits


def precompile() -> None:
    """Does nothing if it is up to date, or there is no g++ that can."""
    if not (compiler := shutil.which("g++")):
        return
    flags = [*FLAGS.split(), f"-std={STANDARDS['cpp'][0]}", "-x", "c++-header"]
    for build in "fast", "debug":
        target, stamp = _FOLDER / build, PRECOMPILED / f"{build}.txt"
        words = [compiler, *flags, *BUILDS[build][0].split(), "all.h", "-o", build]
        made_by = f"{words} {Path(compiler).stat().st_mtime}"
        if stamp.exists() and stamp.read_text() == made_by:
            continue
        with TemporaryDirectory() as scratch:
            Path(scratch, "all.h").write_text("#include <bits/stdc++.h>\n")
            if subprocess.run(words, cwd=scratch, capture_output=True).returncode:
                return
            _FOLDER.mkdir(parents=True, exist_ok=True)
            shutil.move(Path(scratch, build), target)
        for path in target, _FOLDER, _FOLDER.parent, PRECOMPILED:
            path.chmod(0o755)  # for the sandbox's user
        stamp.write_text(made_by)
