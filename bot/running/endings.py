"""The one reading of how a run ended, for every language and place."""

import re
import signal

from bot.running.jail import Ended
from bot.running.languages import LANGUAGES
from bot.running.program import VERDICT_SECONDS, Program
from solvers.judging.task import Limits, Run
from solvers.judging.verdict import Finding, Result

Fault = tuple[Result, Finding]

_RETURNED = re.compile(r"(?m)^@judgebot returned (.*)")  # a function's driver says so
_OUT_OF_MEMORY = re.compile(r"MemoryError|bad_alloc|out of memory|allocation failed")
_NOT_IN_A_SANDBOX = re.compile(r"Errno 38|new thread|native thread|ENOSYS")
_PYTHON_2 = re.compile(r"Missing parentheses in call|name '(raw_input|xrange)'")
_NO_MODULE = re.compile(r"(?:No module named|Cannot find (?:module|package)) '([^']+)")


def run_of(
    ended: Ended, program: Program, limits: Limits, cap: int, uncounted: int = 0
) -> Run:
    """`cap` is the megabytes that this host gives, which may be under the limit.
    `uncounted` is those of the peak that are not the program's own."""
    fault = _past_a_limit(ended, limits, cap, uncounted) or _crash(
        ended, program, limits, cap
    )
    output = ended.output
    if ended.stopped == "output":  # its beginning will do, in whole lines if it has any
        output = output[: output.rfind("\n", 0, 10_000) + 1 or 10_000]
    if program.function:
        # The last, since the program may print what it likes before that.
        returned = _RETURNED.findall(ended.errors)
        output = f"{returned[-1].strip()[:200]}\n" if returned and not fault else ""
        if not (returned or fault):
            fault = Result.RUNTIME_ERROR, Finding("never_returned")
    result, why = fault or (None, None)
    errors = _RETURNED.sub("", ended.errors[-20_000:])
    return Run(output, result, why, ended.seconds, ended.megabytes, errors)


def _past_a_limit(
    ended: Ended, limits: Limits, cap: int, uncounted: int
) -> Fault | None:
    killed_by, room = _signal(ended), min(limits.megabytes, cap)
    if ended.stopped == "output":
        return Result.WRONG_ANSWER, Finding("endless")
    if ended.seconds > limits.seconds or killed_by == "SIGXCPU":
        return Result.TIME_LIMIT, Finding("too_slow", what=f"{limits.seconds:g}")
    # The stack is as large as the memory, so either limit may be the first to tell.
    overflowed = killed_by == "SIGSEGV" and ended.megabytes > 0.9 * room
    if overflowed or ended.stopped == "stack":
        if cap < limits.megabytes:
            return Result.UNFINISHED, Finding("host_stack", megabytes=cap)
        return Result.RUNTIME_ERROR, Finding("stack_overflow", megabytes=room)
    if ended.stopped == "memory" or ended.megabytes > limits.megabytes + uncounted:
        return out_of_memory(limits, cap)
    if ended.stopped == "deadline":
        return Result.UNFINISHED, Finding("no_time_left", seconds=VERDICT_SECONDS)
    if ended.stopped == "wall":
        return Result.UNFINISHED, Finding("stalled")
    if ended.stopped or killed_by in ("SIGKILL", "SIGXFSZ", "SIGSYS"):
        return Result.UNFINISHED, Finding("sandbox_other")
    return None


def out_of_memory(limits: Limits, cap: int) -> Fault:
    if cap < limits.megabytes:
        return Result.UNFINISHED, Finding("host_memory", megabytes=cap)
    return Result.MEMORY_LIMIT, Finding("too_large", megabytes=limits.megabytes)


def _crash(ended: Ended, program: Program, limits: Limits, cap: int) -> Fault | None:
    """Standard error is no fault, unless a thread died and the program went on."""
    if not (ended.status or re.search(r"(?m)^Exception in thread ", ended.errors)):
        return None
    language = LANGUAGES.get(program.language)
    text, line = language.crash(ended.errors) if language else ("", None)
    text = text[:200] or _signal(ended) or f"exit({ended.status})"
    if _NOT_IN_A_SANDBOX.search(text):
        return Result.UNFINISHED, Finding("sandbox_other")
    if _OUT_OF_MEMORY.search(text):
        return out_of_memory(limits, cap)
    if _PYTHON_2.search(text):
        return Result.UNFINISHED, Finding("python2")
    if module := _NO_MODULE.search(text):
        return Result.UNFINISHED, Finding("no_module", text=module[1])
    line = program.own_line(line)
    if language and language.never_started(ended.errors):
        return Result.COMPILE_ERROR, Finding("compiler", line, text=text)
    return Result.RUNTIME_ERROR, Finding("crash", line, text=text)


def _signal(ended: Ended) -> str:
    return next((s.name for s in signal.Signals if s == -ended.status), "")
