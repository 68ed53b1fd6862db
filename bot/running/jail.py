"""A place to execute one command at a time. Compilers go through it too.

Each command gets a new folder that holds its `files`, its streams and nothing else."""

import marshal
import math
import os
import shutil
import subprocess
import threading
import time
import weakref
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from bot.core.reply import Refusal
from bot.running.launcher import MOST_THREADS, STDIN, STDOUT, TAKEN, Order, Report
from solvers.judging.task import Limits
from solvers.text.decoding import with_lf

MEGABYTE = 2**20
SPARE_MEGABYTES = 2048  # to reserve, for arrays that are barely used
GRACE_SECONDS = 10  # for a process of ours to answer, once its answer is due
_MOST_KEPT = 32 * MEGABYTE  # of a program's files, unless its output may be longer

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


class Made(Mapping[str, bytes]):
    """The files that a command made. They stay on disk for as long as this lives,
    since a program with a large table is as large. Give it as another's `files`."""

    def __init__(self, files: Sequence[Path]) -> None:
        folder = Path(mkdtemp(prefix="judgebot-"))
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        self.paths = {file.name: file.rename(folder / file.name) for file in files}
        if os.name == "posix":
            for path in self.paths.values():
                path.chmod(0o555)  # all runs share it, and the sandbox has no chmod

    def __getitem__(self, name: str) -> bytes:
        return self.paths[name].read_bytes()

    def __contains__(self, name: object) -> bool:
        return name in self.paths

    def __iter__(self) -> Iterator[str]:
        return iter(self.paths)

    def __len__(self) -> int:
        return len(self.paths)


@contextmanager
def killed_after(seconds: float, process: subprocess.Popen[bytes]) -> Iterator[None]:
    """Ends any wait for a process that is stuck, since its pipes close with it."""
    timer = threading.Timer(seconds + GRACE_SECONDS, process.kill)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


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
        """`deadline` is by time.monotonic(). With no room for output, it is dropped.

        A run that is ended from outside says nothing of its program, so that raises."""
        left, wall = deadline - time.monotonic(), backstop(limits.seconds)
        if left <= 0:
            return Ended(stopped="deadline")
        tool, *arguments = command.words
        if not (path := tool if tool.startswith("./") else self.path_of(tool)):
            raise Refusal("no_tool", tool=tool)
        memory = limits.megabytes * MEGABYTE
        stack = command.stack * MEGABYTE or memory
        # What a compiler forks is not watched, so there the kernel's limit is tight.
        reserve = memory
        if not command.forks:  # each thread reserves a whole stack, and uses little
            reserve += SPARE_MEGABYTES * MEGABYTE + MOST_THREADS * max(stack, memory)
        with TemporaryDirectory(prefix="judgebot-", ignore_cleanup_errors=True) as name:
            folder = Path(name)
            lent = _furnish(folder, files, stdin)
            order = Order(
                [path, *map(str, arguments)],
                dict(self.env),
                name,
                lent,
                math.ceil(limits.seconds),
                min(left, wall),
                memory,
                0 if command.reserves_terabytes else reserve,
                stack,
                limits.output,
                command.forks,
            )
            with (folder / STDOUT).open("rb") as out:  # before the command can move it
                report = self.launch(order)
                output = out.read(limits.output + 1)
            if report.stopped in ("abandoned", "interrupted"):
                raise Refusal("restarting" if self._closed else "interrupted")
            if report.stopped == "unstarted":
                raise Refusal("broken_tool", tool=tool, text=text_of(report.errors))
            stopped, kept = report.stopped, _plain_files(folder, command.keep)
            size = sum(file.stat().st_size for file in kept)
            if not command.forks and size > max(limits.output, _MOST_KEPT):
                stopped, kept = "output", []
            made: Mapping[str, bytes] = Made(kept) if kept else {}
        if len(output) > limits.output:
            stopped = "output"
        elif stopped == "wall" and left < wall:
            stopped = "deadline"
        return Ended(
            report.status,
            stopped,
            text_of(output),
            text_of(report.errors),
            report.seconds,
            report.peak / MEGABYTE,
            made,
        )

    def launch(self, order: Order) -> Report:
        """An order goes to a second launcher only if the first never took it, as when
        that had ended by itself while idle. So no command is started twice."""
        why, said = "interrupted", b""
        for _ in range(2):
            if not (process := self.wake()):
                return Report(0, "abandoned", 0, 0, b"")
            assert process.stdin and process.stdout
            was_taken = False
            try:
                with killed_after(order.wall, process):
                    process.stdin.write(marshal.dumps(tuple(order)))
                    process.stdin.flush()
                    was_taken = process.stdout.read(1) == TAKEN
                    return Report(*marshal.load(process.stdout))
            except (OSError, EOFError, ValueError):
                said = self.rest().strip().rpartition(b"\n")[2]
            except BaseException:  # Ctrl-C
                self.rest()
                raise
            has_failed = process.wait() > 0  # by a fault of its own, and no signal
            why = "unstarted" if has_failed and not self._closed else "interrupted"
            if was_taken:
                break
        return Report(0, why, 0, 0, said)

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
        with killed_after(0, process), process:
            with suppress(OSError):
                process.stdin.close()
            return process.stderr.read()

    def close(self) -> None:
        """From any thread. Nothing more will start."""
        self._closed = True
        self.rest()


def _furnish(folder: Path, files: Files, stdin: str) -> dict[str, str]:
    """Gives the paths that are lent, which are for the launcher to link."""
    contents: dict[str, bytes | Path] = {}
    if isinstance(files, Made):
        for name, path in files.paths.items():
            try:
                os.link(path, folder / name)
            except OSError:  # not every file system has links
                shutil.copy(path, folder / name)
    else:
        contents.update(files)
    contents |= {STDIN: stdin.encode(errors="replace"), STDOUT: b""}
    for name, content in contents.items():
        if isinstance(content, bytes):
            with open(f"{folder}/{name}", "wb", opener=_runnable) as file:
                file.write(content)
    return {name: str(p) for name, p in contents.items() if isinstance(p, Path)}


def _runnable(path: str, flags: int) -> int:
    return os.open(path, flags, 0o700)


def _plain_files(folder: Path, pattern: str) -> list[Path]:
    paths = folder.glob(pattern) if pattern else ()
    return [path for path in paths if not path.is_symlink() and path.is_file()]
