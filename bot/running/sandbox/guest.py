"""What runs inside the sandbox. It makes the place look like a judge's machine.

Nothing here is a guard: the program can undo all of it."""

import builtins
import importlib
import io
import os
import re
import sys
from typing import IO, Any

import python_driver  # type: ignore[import-not-found]  # built in, from ../drivers/

# There are no files to import from, so only what is imported at build time exists.
_MODULES = """
    __future__ abc array atexit bisect cmath codecs collections collections.abc
    contextlib copy dataclasses datetime decimal enum fileinput fractions functools gc
    graphlib heapq itertools json logging math numbers operator os.path pathlib pprint
    queue random re statistics string struct textwrap time timeit traceback typing
    unicodedata unittest warnings python_demos
    encodings.ascii encodings.latin_1 encodings.utf_8_sig
"""
for _name in _MODULES.split():
    importlib.import_module(_name)

# Standard input by its number or its path, or a file such as input.txt or sample.in
_INPUT = re.compile(r"0|/dev/stdin|(\./)?(?!\w*out)\w+\.(txt|in)")
_OUTPUT = (1, "/dev/stdout", "output.txt", "./output.txt")


class _Nowhere(io.RawIOBase):
    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        return len(data)

    def fileno(self) -> int:
        return 1  # which os.write then sends nowhere too


class _Input(io.BytesIO):
    def fileno(self) -> int:
        return 0


def _as_text(stream: Any, mode: str) -> IO[str]:
    text = io.TextIOWrapper(stream, encoding="utf-8")
    vars(text).update(mode=mode)  # as open() does; the FastIO template reads it
    return text


def _furnish(data: bytes, keep_output: bool) -> list[IO[Any]]:
    """Offers the input in each usual way. Gives the streams to flush at the end."""
    real_open, real_read, real_fstat = builtins.open, os.read, os.fstat
    real_write = os.write
    stdin, opened = _Input(data), []

    def open_(file: Any, mode: str = "r", *rest: Any, **options: Any) -> IO[Any]:
        stream: IO[Any]
        file = os.fspath(file) if isinstance(file, os.PathLike) else file
        if _INPUT.fullmatch(str(file)) and "r" in mode:
            stream = stdin if file == 0 else _Input(data)
        elif file in _OUTPUT and keep_output:
            stream = real_open(1, "wb", closefd=False)
        elif file in _OUTPUT or file == 2:
            stream = io.BufferedWriter(_Nowhere())
        else:
            other: IO[Any] = real_open(file, mode, *rest, **options)  # which fails
            return other
        stream = stream if "b" in mode else _as_text(stream, mode)
        opened.append(stream)  # also so that the collector closes none
        return stream

    def fstat(fd: int) -> os.stat_result:
        return (
            os.stat_result([0] * 6 + [len(data)] + [0] * 3)
            if fd == 0
            else real_fstat(fd)
        )

    def read(fd: int, count: int) -> bytes:
        return stdin.read(count) if fd == 0 else real_read(fd, count)

    def write(fd: int, data: bytes) -> int:
        """WASI takes only the first few thousand bytes of one write."""
        if fd != 1:
            return real_write(fd, data)
        written = stdout.write(data)
        stdout.flush()
        return written

    stdout = open_(1, "wb")
    # Through vars(), since mypy forbids assigning to a module's functions.
    vars(os).update(read=read, write=write, fstat=fstat, _exit=sys.exit)
    vars(builtins).update(open=open_, exit=sys.exit, quit=sys.exit)
    vars(io).update(open=open_)
    streams = {"stdin": open_(0), "stdout": open_(1, "w"), "stderr": open_(2, "w")}
    vars(sys).update(
        streams, **{f"__{name}__": stream for name, stream in streams.items()}
    )
    sys.maxsize = 2**63 - 1  # people use it for infinity, and this CPython is 32-bit
    return opened


class WitWorld:
    """componentize-py looks for this name."""

    def run(self, source: str, function: str, text: str) -> None:
        streams = _furnish(text.encode(), keep_output=not function)
        python_driver.run(source, function, text)
        sys.modules["atexit"]._run_exitfuncs()
        for stream in [sys.stdout, *streams]:
            if not getattr(stream, "closed", True):
                stream.flush()
