"""A small process that starts each command, and watches it to its end.

It is apart from the bot for three reasons: forking is unsafe among threads; a child's
peak memory starts from its parent's; and if the bot dies, this still ends the child.
So it runs as a script, and imports little. Orders come on standard input, and it ends
when that closes."""

import marshal
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from select import select
from stat import S_ISREG
from typing import NamedTuple

if sys.platform != "win32":  # which takes only the names from here
    import resource

STDIN, STDOUT = ".stdin", ".stdout"  # files in the command's folder
IDLE_SECONDS = 30  # then it gives its memory back
TAIL = 2**17  # bytes of standard error: enough for a Java stack overflow's
_TICK = 0.005  # seconds between two looks at a child
_MOST_THREADS, _MOST_FILES, _MOST_ON_DISK = 64, 512, 2**28
_LARGEST_FILE = 2**27


class Order(NamedTuple):
    words: list[str]
    env: dict[str, str]
    folder: str
    lent: dict[str, str]  # folders to read, by their names there
    seconds: int  # of CPU
    wall: float
    memory: int  # bytes that it may touch
    reserve: int  # and that it may ask for; 0 for no limit
    stack: int
    output: int  # 0 drops it
    forks: bool


class Report(NamedTuple):
    status: int  # negative for a signal
    stopped: str  # why we killed it, if we did
    seconds: float
    peak: int
    errors: bytes


Confine = Callable[[Order], None]  # runs in the child, just before its command


def serve(confine: Confine) -> None:
    child_ended, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.set_wakeup_fd(wake)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    with suppress(EOFError, BrokenPipeError):
        while select([0], [], [], IDLE_SECONDS)[0]:
            order = Order(*marshal.load(sys.stdin.buffer))
            marshal.dump(tuple(_run(order, confine, child_ended)), sys.stdout.buffer)
            sys.stdout.flush()


def _run(order: Order, confine: Confine, child_ended: int) -> Report:
    stderr, its_stderr = os.pipe()
    failure, its_failure = os.pipe()  # closed by a successful exec
    if not (pid := os.fork()):
        try:
            _become(order, its_stderr, confine)
        except BaseException as error:
            os.write(its_failure, str(error).encode(errors="replace") or b"?")
        os._exit(127)
    os.close(its_failure)
    errors, stopped, deadline = b"", "", time.monotonic() + order.wall
    look_at = time.monotonic() + _TICK
    while not (ended := os.wait4(pid, os.WNOHANG))[0]:
        ready = select([0, stderr, child_ended], [], [], _TICK)[0]
        if stderr in ready:
            errors = (errors + os.read(stderr, TAIL))[-TAIL:]
        if child_ended in ready:
            os.read(child_ended, 99)
        if (now := time.monotonic()) > look_at and not stopped:
            look_at = now + _TICK
            stopped = "wall" if now > deadline else _overstepped(pid, order)
        if stopped or 0 in ready:
            stopped = stopped or "abandoned"
            os.kill(pid, signal.SIGKILL)
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(pid, signal.SIGKILL)  # whatever it started
    if select([stderr], [], [], 0)[0]:
        errors = (errors + os.read(stderr, TAIL))[-TAIL:]
    if reason := os.read(failure, TAIL):
        stopped, errors = "unstarted", reason
    for pipe in stderr, its_stderr, failure:
        os.close(pipe)
    if stopped == "abandoned":
        from shutil import rmtree

        rmtree(order.folder, ignore_errors=True)
    _, status, usage = ended
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    seconds = usage.ru_utime + usage.ru_stime
    return Report(os.waitstatus_to_exitcode(status), stopped, seconds, peak, errors)


def _become(order: Order, stderr: int, confine: Confine) -> None:
    os.setsid()  # a group of its own, to be killed as one
    os.chdir(order.folder)
    os.dup2(os.open(STDIN, os.O_RDONLY), 0)
    os.dup2(
        os.open(STDOUT if order.output else os.devnull, os.O_WRONLY | os.O_APPEND), 1
    )
    os.dup2(stderr, 2)
    for ignored_by_python in signal.SIGPIPE, signal.SIGXFSZ:
        signal.signal(ignored_by_python, signal.SIG_DFL)
    limit("CORE", 0)
    limit("CPU", order.seconds, order.seconds + 1)
    limit("FSIZE", _LARGEST_FILE)
    with suppress(ValueError):  # which macOS can raise for any value
        limit("STACK", order.stack, 2**62)  # a program may raise it
    if order.reserve and sys.platform == "linux":
        limit("DATA", order.reserve)
    confine(order)
    os.execve(order.words[0], order.words, order.env)


def limit(name: str, soft: int, hard: int = 0) -> None:
    """Or what we have ourselves, if that is less."""
    kind = getattr(resource, f"RLIMIT_{name}")
    ours, hard = resource.getrlimit(kind)[1], hard or soft
    if ours != resource.RLIM_INFINITY:
        soft, hard = min(soft, ours), min(hard, ours)
    resource.setrlimit(kind, (soft, hard))


def _overstepped(pid: int, order: Order) -> str:
    """The limits that the kernel does not keep. Like a judge, it counts the memory
    that a program has touched, and not the arrays that it only declared."""
    status = _status(pid)
    if (status.get("VmRSS", 0) + status.get("VmPTE", 0)) * 1024 > order.memory:
        return "stack" if status["VmStk"] * 1024 > order.memory / 2 else "memory"
    with suppress(OSError):  # a file was removed meanwhile
        if os.stat(f"{order.folder}/{STDOUT}").st_size > order.output:
            return "output"
        files = [f.stat(follow_symlinks=False) for f in os.scandir(order.folder)]
        sizes = [file.st_size for file in files if S_ISREG(file.st_mode)]
        if len(sizes) > _MOST_FILES or sum(sizes) > _MOST_ON_DISK:
            return "disk"
    return "threads" if status.get("Threads", 0) > _MOST_THREADS else ""


def _status(pid: int) -> dict[str, int]:
    """From any thread, since the first may have ended. Only Linux has it."""
    with suppress(OSError):
        for thread in os.listdir(f"/proc/{pid}/task"):
            with open(f"/proc/{pid}/task/{thread}/status", errors="replace") as file:
                rows = [
                    row.split() for row in file if row.startswith(("Vm", "Threads"))
                ]
            if len(rows) > 1:
                return {row[0].rstrip(":"): int(row[1]) for row in rows}
    return {}


def _link_what_is_lent(order: Order) -> None:
    for name, path in order.lent.items():
        os.symlink(path, name)


if __name__ == "__main__":
    serve(_link_what_is_lent)
