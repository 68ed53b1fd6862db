"""A place to execute one command at a time. Compilers go through it too.

Each command gets a new folder that holds its `files`, its streams and nothing else."""

import marshal
import math
import os
import shutil
import subprocess
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.core.reply import Refusal
from bot.running.launcher import STDIN, STDOUT, Order, Report
from solvers.judging.task import Limits
from solvers.text.decoding import with_lf

MEGABYTE = 2**20
SPARE_MEGABYTES = 2048  # to reserve: for threads' stacks, and arrays barely used

Files = Mapping[str, bytes | Path]  # by name. A Path is lent, to be read where it is


@dataclass(frozen=True)
class Command:
    words: Sequence[str]
    keep: str = ""  # a pattern, for the files that it makes and we want
    forks: bool = False  # only a compiler may
    stack: int = 0  # megabytes; 0 for as much as its memory
    reserves_terabytes: bool = False  # as AddressSanitizer does


@dataclass(frozen=True)
class Ended:
    status: int = 0  # negative for a signal
    stopped: str = ""  # why it was killed: wall, deadline, memory, stack, output, …
    output: str = ""
    errors: str = ""
    seconds: float = 0  # of CPU
    megabytes: float = 0  # at its peak
    made: Mapping[str, bytes] = field(default_factory=dict)


def backstop(seconds: float) -> float:
    """On the clock, for a program that sleeps or is starved of CPU."""
    return 5 * seconds + 10


def text_of(printed: bytes) -> str:
    """Every language is set to print UTF-8."""
    return with_lf(printed.decode(errors="replace"))


@dataclass
class Jail:
    launcher: Sequence[str]  # the command that starts it
    env: Mapping[str, str]
    tools: Mapping[str, str]  # paths by name, before those on the PATH
    megabytes: int  # the most for a program
    compiler_megabytes: int
    _process: subprocess.Popen[bytes] | None = None
    _lock: threading.Lock = field(default_factory=threading.Lock)
    _closed: bool = False

    def path_of(self, tool: str) -> str | None:
        return self.tools.get(tool) or shutil.which(tool, path=self.env.get("PATH"))

    def execute(
        self,
        command: Command,
        files: Files,
        stdin: str,
        limits: Limits,
        deadline: float,
    ) -> Ended:
        """`deadline` is by time.monotonic(). With no room for output, it is dropped."""
        left, wall = deadline - time.monotonic(), backstop(limits.seconds)
        if left <= 0:
            return Ended(stopped="deadline")
        tool, *arguments = command.words
        if not (path := tool if tool.startswith("./") else self.path_of(tool)):
            raise Refusal("no_tool", tool=tool)
        memory = limits.megabytes * MEGABYTE
        # What a compiler forks is not watched, so there the kernel's limit is tight.
        reserve = memory + (0 if command.forks else SPARE_MEGABYTES * MEGABYTE)
        with TemporaryDirectory(prefix="judgebot-", ignore_cleanup_errors=True) as name:
            folder = Path(name)
            _furnish(folder, files, stdin)
            order = Order(
                [path, *map(str, arguments)],
                dict(self.env),
                name,
                {k: str(lent) for k, lent in files.items() if isinstance(lent, Path)},
                math.ceil(limits.seconds),
                min(left, wall),
                memory,
                0 if command.reserves_terabytes else reserve,
                command.stack * MEGABYTE or memory,
                limits.output,
                command.forks,
            )
            report = self.launch(order)
            if report.stopped == "abandoned":
                raise Refusal("restarting")
            if report.stopped == "unstarted":
                raise Refusal("broken_tool", tool=tool, text=text_of(report.errors))
            with (folder / STDOUT).open("rb") as out:
                output = out.read(limits.output + 1)
            made = _made(folder, command.keep, self.compiler_megabytes // 6)
        stopped = (
            "deadline" if report.stopped == "wall" and left < wall else report.stopped
        )
        return Ended(
            report.status,
            "output" if len(output) > limits.output else stopped,
            text_of(output),
            text_of(report.errors),
            report.seconds,
            report.peak / MEGABYTE,
            made,
        )

    def launch(self, order: Order) -> Report:
        said = b"the bot is stopping"
        for _ in range(2):  # an idle launcher ends by itself
            if not (process := self.wake()):
                break
            assert process.stdin and process.stdout and process.stderr
            try:
                process.stdin.write(marshal.dumps(tuple(order)))
                process.stdin.flush()
                return Report(*marshal.load(process.stdout))
            except (OSError, EOFError, ValueError):
                said = self.rest().strip().rpartition(b"\n")[2]
            except BaseException:  # Ctrl-C
                self.rest()
                raise
        return Report(0, "abandoned" if self._closed else "unstarted", 0, 0, said)

    def wake(self) -> subprocess.Popen[bytes] | None:
        with self._lock:
            if not (self._process or self._closed):
                self._process = subprocess.Popen(
                    self.launcher,
                    env={k: v for k, v in os.environ.items() if k == "LD_LIBRARY_PATH"},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    start_new_session=True,  # Ctrl-C is for us, and we end this
                )
            return self._process

    def rest(self) -> bytes:
        """Ends the launcher, and the command that it runs. Gives its last words."""
        with self._lock:
            process, self._process = self._process, None
        if not (process and process.stdin and process.stderr):
            return b""
        with suppress(OSError):
            process.stdin.close()
        with process:
            return process.stderr.read()

    def close(self) -> None:
        """From any thread. Nothing more will start."""
        self._closed = True
        self.rest()


def _furnish(folder: Path, files: Files, stdin: str) -> None:
    streams = {STDIN: stdin.encode(errors="replace"), STDOUT: b""}
    for name, content in {**files, **streams}.items():
        if isinstance(content, bytes):
            with open(f"{folder}/{name}", "wb", opener=_runnable) as file:
                file.write(content)


def _runnable(path: str, flags: int) -> int:
    return os.open(path, flags, 0o700)


def _made(folder: Path, pattern: str, megabytes: int) -> dict[str, bytes]:
    """Empty if they are too large, since they are held in memory."""
    paths = folder.glob(pattern) if pattern else ()
    plain = [path for path in paths if path.is_file() and not path.is_symlink()]
    if sum(path.stat().st_size for path in plain) > megabytes * MEGABYTE:
        return {}
    return {path.name: path.read_bytes() for path in plain}
