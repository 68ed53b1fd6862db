"""The bot's side of the sandbox. The source passes through here as text, unread."""

import base64
import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from bot.running.program import Program, reported, text_of
from bot.running.sandbox import build
from solvers.judging.runs import Ending, Run, Runner
from solvers.judging.verdict import finding
from solvers.text.errors import Note

# A file gets three times the terminal's limit, as programs run that much slower here.
CASE_SECONDS, FILE_SECONDS, TOTAL_SECONDS = 10, 6, 30
_LONGEST_ANSWER = 2 * 2**20  # bytes of JSON

_STOPS = {"output": finding("sandbox_output"), "stack": finding("sandbox_stack")}
# Exceptions that the sandbox brings about, and that a judge's machine would not.
_OUR_EXCEPTIONS = {
    "MemoryError": finding("sandbox_memory"),
    "Stack overflow": finding("sandbox_stack"),
    "too large to convert to C": finding("sandbox_other"),  # 32 bits
    "index-sized integer": finding("sandbox_other"),
    "new thread": finding("sandbox_other"),
    "stack size": finding("sandbox_other"),
    "module 'os' has no attribute": finding("sandbox_other"),
    "unknown encoding": finding("sandbox_other"),
    "[Errno": finding("sandbox_other"),
}


class Sandbox:
    """One child at a time. `host` is used on a lane's thread, and `close` on any."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._lock, self._closed = threading.Lock(), False

    @contextmanager
    def host(self, program: Program) -> Iterator[Runner]:
        deadline = time.monotonic() + TOTAL_SECONDS
        try:
            yield lambda text: self._run(program, text, deadline)
        finally:
            self._end_child()  # the next person's program gets a new one

    def close(self) -> None:
        """Kills the child, and starts no more."""
        with self._lock:
            self._closed = True
            if self._child:
                self._child.kill()

    def _run(self, program: Program, text: str, deadline: float) -> Run:
        started = time.monotonic()
        limit = CASE_SECONDS if program.per_case else FILE_SECONDS
        seconds = min(limit, deadline - started)
        request = {
            "source": program.source,
            "function": program.function or "",
            "text": text,
        }
        answer = self._ask(request, seconds) if seconds > 0 else None
        taken = time.monotonic() - started
        if answer:
            run = _as_run(answer, program)
        elif started + taken >= deadline or self._closed:
            run = Run(
                Ending.NO_TIME_LEFT, why=finding("no_time_left", seconds=TOTAL_SECONDS)
            )
        elif taken >= limit:
            run = _our_limit(finding("sandbox_time", seconds=limit))
        else:
            run = _our_limit(finding("sandbox_other"))
        return replace(run, seconds=taken)

    def _ask(self, request: dict[str, str], seconds: float) -> dict[str, str] | None:
        """None if the child died or was killed first."""
        if not (child := self._living_child()):
            return None
        assert child.stdin and child.stdout
        timer = threading.Timer(seconds, child.kill)  # only a kill ends a sleep
        timer.start()
        answer = None
        with suppress(OSError, ValueError):
            child.stdin.write(
                json.dumps({**request, "seconds": seconds}).encode() + b"\n"
            )
            child.stdin.flush()
            answer = json.loads(child.stdout.readline(_LONGEST_ANSWER))
        timer.cancel()
        if not answer or answer["stopped"]:
            self._end_child()
        return answer

    def _living_child(self) -> subprocess.Popen[bytes] | None:
        with self._lock:
            if not self._child and not self._closed:
                needed = ("SYSTEMROOT", "LD_LIBRARY_PATH")  # for Python itself to start
                self._child = subprocess.Popen(
                    [
                        sys.executable,
                        "-I",
                        str(build.HERE / "child.py"),
                        str(build.location()),
                    ],
                    env={
                        name: os.environ[name] for name in needed if name in os.environ
                    },
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    start_new_session=True,  # Ctrl-C is for the bot, which ends this
                )
            return self._child

    def _end_child(self) -> None:
        with self._lock:
            child, self._child = self._child, None
        if child:
            with suppress(OSError), child:  # which closes its pipes, and waits for it
                child.kill()


def _our_limit(why: Note) -> Run:
    return Run(Ending.OUR_LIMIT, why=why)


def _as_run(answer: dict[str, str], program: Program) -> Run:
    if answer["stopped"]:
        return _our_limit(_STOPS.get(answer["stopped"], finding("sandbox_other")))
    stdout, stderr = (
        text_of(base64.b64decode(answer[name])) for name in ("stdout", "stderr")
    )
    run = reported(stdout, stderr)
    if run is None and program.function:
        return Run(Ending.CRASH, why=finding("never_returned"))
    if run and run.why and run.ending in (Ending.CRASH, Ending.NOT_COMPILED):
        for sign, why in _OUR_EXCEPTIONS.items():
            if sign in str(run.why.facts["text"]):
                return _our_limit(why)
    return run or Run(Ending.NORMAL, stdout)
