"""Runs one command to its end or its limit, and leaves none of its processes behind."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path

from bot.running.program import MOST_OUTPUT, TAIL

# So that a runaway spares the machine.
_MOST_MEMORY, _LARGEST_FILE = 4 * 2**30, 64 * 2**20


@dataclass
class Finished:
    status: int = 0  # negative for a signal
    stdout: bytes = b""
    stderr: bytes = b""  # its beginning and its end
    too_slow: bool = False
    endless_output: bool = False


def run_process(
    command: Sequence[str],
    folder: Path,
    seconds: float,
    env: Mapping[str, str],
    keep_stdout: bool = True,
    confined: bool = True,
) -> Finished:
    """In `folder`, with its input.txt as standard input."""
    finished = Finished()
    with (folder / "input.txt").open("rb") as stdin:
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=env,
            stdin=stdin,
            stdout=subprocess.PIPE if keep_stdout else subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            start_new_session=True,  # a group of its own, to be killed as one
        )

    def read_stdout(pipe: BufferedReader) -> None:
        with pipe:
            while chunk := pipe.read1():
                finished.stdout += chunk
                if len(finished.stdout) > MOST_OUTPUT:
                    finished.endless_output = True
                    _kill(process)
                    break

    def read_stderr(pipe: BufferedReader) -> None:
        with pipe:
            while chunk := pipe.read1():
                both = finished.stderr + chunk
                finished.stderr = both[:TAIL] + both[TAIL:][-TAIL:]

    def time_out() -> None:
        finished.too_slow = True
        _kill(process)

    pipes = (read_stdout, process.stdout), (read_stderr, process.stderr)
    readers = [
        threading.Thread(target=read, args=[pipe], daemon=True)
        for read, pipe in pipes
        if pipe
    ]
    timer = threading.Timer(seconds, time_out)
    try:
        if confined:
            _confine(process.pid)
        for thread in timer, *readers:
            thread.start()
        finished.status = process.wait()
    finally:  # on Ctrl-C too
        timer.cancel()
        _kill(process)
        process.wait()
    for reader in readers:
        reader.join(0.5)  # a child that left the group could hold a pipe for ever
    return finished


def _confine(pid: int) -> None:
    if sys.platform == "linux":
        import resource

        # It has ended already, or has less than that.
        with suppress(OSError, ValueError):
            resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))
            resource.prlimit(pid, resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (_LARGEST_FILE, _LARGEST_FILE))


def _kill(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        if process.poll() is None:
            tree = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
            subprocess.run(tree, capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
