"""`judgebot judge`: a program of the person's own, run on their own machine."""

import signal
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count

from bot.cli import streams
from bot.cli.subcommands import Subcommand
from bot.core.arguments import option, positional, switch
from bot.core.audience import Audience
from bot.core.reply import Refusal
from bot.features.judge import Judge, Submission
from bot.problems import TOPICS
from bot.running import local
from bot.running.languages import LANGUAGES
from bot.running.program import Program
from solvers.judging.runs import Run, Runner

ABOUT = (
    "Run a program, and print the verdict, the smallest counterexample and the cause. "
    "It runs with your own permissions and no sandbox, so judge only code that you "
    "trust. For other languages: judgebot judge --problem P -- COMMAND"
)


@dataclass(frozen=True)
class JudgeProgram(Subcommand):
    own_command: Sequence[str]  # what follows "--"
    file: str | None = positional(
        "FILE", "Python, C, C++, Java or JavaScript", nargs="?"
    )
    problem: str | None = option(
        "--problem", "if the source does not tell", choices=list(TOPICS)
    )
    json: bool = switch("--json", "print the verdict as one JSON object")

    def run(self, to: Audience) -> int:
        submission = self._submission()
        names = [self.problem] if self.problem else submission.problems(TOPICS)
        if len(names) != 1:
            raise Refusal("which_problem", what=", ".join(names or TOPICS))
        deadline = time.monotonic() + local.TOTAL_SECONDS

        @contextmanager
        def host(program: Program) -> Iterator[Runner]:
            with (
                local.host(program, deadline, self.own_command) as runner,
                _progress(to, runner) as shown,
            ):
                yield shown

        for stop in "SIGTERM", "SIGHUP":  # clean up, as after Ctrl-C
            if hasattr(signal, stop):
                signal.signal(getattr(signal, stop), signal.default_int_handler)
        judge = Judge(
            TOPICS[names[0]], submission, host, self.judge, bool(self.own_command)
        )
        return streams.show(judge.reply(replace(to, json=self.json)))

    def _submission(self) -> Submission:
        if self.file is None and not self.own_command:
            raise Refusal("nothing_to_judge")
        if self.file is None:
            return Submission("", None)
        submission = Submission.read(streams.read(self.file), self.file)
        if submission.language not in LANGUAGES and not self.own_command:
            raise Refusal("which_language")
        return submission


@contextmanager
def _progress(to: Audience, runner: Runner) -> Iterator[Runner]:
    if not sys.stderr.isatty():
        yield runner
        return
    numbers = count(1)

    def run(text: str) -> Run:
        print(
            "\r" + to.say("judge.progress", count=next(numbers)),
            end="",
            file=sys.stderr,
            flush=True,
        )
        return runner(text)

    try:
        yield run
    finally:
        print("\r" + " " * 40 + "\r", end="", file=sys.stderr, flush=True)
