"""The bot's side of the sandbox. The source passes through here as text, unread."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.core.reply import Refusal
from bot.running.endings import run_of
from bot.running.jail import Ended, backstop, killed_after
from bot.running.languages.python import driver_arguments
from bot.running.program import Program
from bot.running.wasm import build
from solvers.judging.task import Limits, Run, Runner
from solvers.judging.verdict import Finding, Result
from solvers.text.decoding import with_lf

MEGABYTES = 64
LEAST_SECONDS = 6  # programs run about three times slower here
_LONGEST_ANSWER = 8 * 2**20  # bytes of JSON

# How the child ends when a program overwhelms it. Any other signal is from outside.
_CRASHES = {"SIGABRT", "SIGSEGV", "SIGBUS", "SIGILL", "SIGTRAP"}
_INTERRUPTIONS = {-each for each in signal.Signals if each.name not in _CRASHES}

# Exceptions that the sandbox brings about, and that a judge's machine would not.
_OUR_EXCEPTIONS = re.compile(
    r"too large to convert to C|index-sized integer|stack size|unknown encoding"
    r"|module 'os' has no attribute|UnsupportedOperation|Stack overflow"
    r"|\[Errno \d+\] (?!No such file)"
)


class Wasm:
    """A `Host` for Python, with one child at a time. Any thread may `close` it."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._lock, self._closed = threading.Lock(), False

    def runner(self, program: Program, limits: Limits, deadline: float) -> Runner:
        limits = replace(limits, seconds=max(limits.seconds, LEAST_SECONDS))

        def run(text: str) -> Run:
            ended = self._execute(program, text, limits, deadline)
            ran = run_of(ended, program, limits, MEGABYTES)
            ours = _our_limit(ended, ran, limits)
            return replace(ran, fault=Result.UNFINISHED, why=ours) if ours else ran

        return run

    def _execute(
        self, program: Program, text: str, limits: Limits, deadline: float
    ) -> Ended:
        request = {
            "source": program.source,
            "arguments": driver_arguments(program),
            "text": text,
            "seconds": limits.seconds,
            "wall": min(backstop(limits.seconds), deadline - time.monotonic()),
            "output": 0 if program.function else limits.output,
        }
        stopped, output, errors, seconds = self._ask(request) or ("lost", "", "", 0)
        if stopped:
            self.rest()
        if stopped == "wall" and time.monotonic() >= deadline:
            stopped = "deadline"
        errors, _, last = errors.rpartition("\n")  # the guest ends with its status
        status = int(last[:9]) if last.isdecimal() else 1
        return Ended(status, stopped, with_lf(output), errors, seconds)

    def _ask(self, request: dict[str, Any]) -> Any:
        """None if the child crashed. It raises if the child was ended from outside."""
        if child := self._living_child():
            assert child.stdin and child.stdout
            with killed_after(max(request["wall"], 0), child):
                with suppress(OSError, ValueError):
                    child.stdin.write(json.dumps(request).encode() + b"\n")
                    child.stdin.flush()
                    answer = child.stdout.readline(_LONGEST_ANSWER)
                    if len(answer) == _LONGEST_ANSWER:
                        return None
                    return json.loads(answer)
                if child.wait() not in _INTERRUPTIONS and not self._closed:
                    return None
        self.rest()
        raise Refusal("restarting" if self._closed else "interrupted")

    def _living_child(self) -> subprocess.Popen[bytes] | None:
        if (idle := self._child) and idle.poll() is not None:  # it died between runs
            self.rest()
        with self._lock:
            if not self._child and not self._closed:
                needed = ("SYSTEMROOT", "LD_LIBRARY_PATH", "TMPDIR", "TEMP")
                self._child = subprocess.Popen(
                    [sys.executable, "-I", build.HERE / "child.py", build.location()],
                    env={
                        name: os.environ[name] for name in needed if name in os.environ
                    },
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    start_new_session=True,  # Ctrl-C is for the bot, which ends this
                )
            return self._child

    def rest(self) -> None:
        """Ends the child, so that the next person's program gets a new one."""
        with self._lock:
            child, self._child = self._child, None
        if child:
            with suppress(OSError), child:  # which closes its pipes, and waits for it
                child.kill()

    def close(self) -> None:
        self._closed = True
        self.rest()


def _our_limit(ended: Ended, run: Run, limits: Limits) -> Finding | None:
    """Where a judge's machine might have gone on."""
    if run.fault is Result.TIME_LIMIT:
        return Finding("sandbox_time", seconds=round(limits.seconds))
    if ended.stopped == "stack":
        return Finding("sandbox_stack")
    if run.why and _OUR_EXCEPTIONS.search(str(run.why.facts.get("text"))):
        return Finding("sandbox_other")
    return None
