"""From a program's source to its verdict, wherever it runs."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.core.audience import Audience
from bot.core.errors import note_lines
from bot.core.reply import Refusal, Reply
from bot.features.verdict import verdict_reply
from bot.features.view import View, Views
from bot.running.languages import LANGUAGES
from bot.running.lenient import Lenient
from bot.running.program import VERDICT_SECONDS, Host, Leniency, Program
from solvers.judging.task import Run
from solvers.judging.trial import try_program
from solvers.judging.verdict import Result
from solvers.text.decoding import Source, decode, utf8
from solvers.text.errors import Note
from solvers.text.programs import LONGEST_PROGRAM, defines, language_of, made_plain


@dataclass(frozen=True)
class Submission:
    source: str
    language: str | None  # None where it does not look like a program
    notes: Sequence[Note] = ()

    @classmethod
    def read(cls, given: Source, file_name: str = "") -> "Submission":
        require_size(len(utf8(given) if isinstance(given, str) else given))
        source, notes = decode(given)
        if not source.strip():
            raise Refusal("no_program")
        return cls(source, language_of(source, file_name), notes)

    def problems(self, views: Views) -> list[str]:
        """Those that it may be for. One means that the source decides."""
        source = made_plain(self.source)
        return [name for name, view in views.items() if view.sure_sign.search(source)]


def require_size(size: int) -> None:
    if size > LONGEST_PROGRAM:
        raise Refusal("long_program", kibibytes=LONGEST_PROGRAM // 1024)


def judge(
    to: Audience, view: View[Any], submission: Submission, host: Host, site: str = ""
) -> Reply:
    """With no language, the host runs a command of its own."""
    source, language = submission.source, submission.language or ""
    task = view.task(source, site)
    call = task.function
    # One that lacks the function may still read each case as its input.
    if call and not defines(
        made_plain(source), language, call.name, len(call.parameters)
    ):
        call = None
    rules = LANGUAGES.get(language, LANGUAGES["python"])
    limits = rules.allowed(task.limits, task.least_seconds)

    def is_right(text: str, run: Run) -> bool:
        return task.check(text, run.output).result is Result.ACCEPTED

    deadline = time.monotonic() + VERDICT_SECONDS
    runner = Lenient(host, Program(source, language, call), limits, deadline, is_right)
    verdict = try_program(task, runner)
    notes = [Note("made_plain")] * (Leniency.PLAIN in runner.program.leniencies)
    remarks = note_lines(to, [*submission.notes, *notes])
    if verdict.result is Result.UNFINISHED and not to.terminal:
        remarks.append(to.say("judge.terminal", problem=view.name))
    return verdict_reply(to, view, verdict, remarks)
