"""From a program's source to its verdict, wherever it runs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.core.audience import Audience
from bot.core.errors import note_lines
from bot.core.reply import Refusal, Reply
from bot.features.topic import Topic, Topics
from bot.features.verdict import verdict_reply
from bot.running.program import Host, Program
from solvers.judging.trial import try_program
from solvers.judging.verdict import Result, Verdict
from solvers.recognising import recognise_program
from solvers.text.decoding import Source, decode, utf8
from solvers.text.errors import Note
from solvers.text.programs import LONGEST_PROGRAM, language_of, made_plain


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

    def problems(self, topics: Topics) -> list[str]:
        """Those that it may be for. One means that the source decides."""
        problems = (topic.problem for topic in topics.values())
        return recognise_program(made_plain(self.source), problems)


def require_size(size: int) -> None:
    if size > LONGEST_PROGRAM:
        raise Refusal("long_program", kibibytes=LONGEST_PROGRAM // 1024)


@dataclass(frozen=True)
class Judge:
    topic: Topic[Any]
    submission: Submission
    host: Host
    judge: str = ""
    as_a_command: bool = False  # we run somebody's command, and cannot call into it

    def reply(self, to: Audience) -> Reply:
        source, notes = self.submission.source, list(self.submission.notes)
        verdict = self._verdict(source)
        if verdict.result is Result.COMPILE_ERROR and made_plain(source) != source:
            verdict = self._verdict(made_plain(source))
            notes.append(Note("made_plain"))
        remarks = note_lines(to, notes)
        if verdict.result is Result.UNFINISHED and not to.terminal:
            remarks.append(to.say("judge.terminal", problem=self.topic.name))
        return verdict_reply(to, self.topic, verdict, remarks)

    def _verdict(self, source: str) -> Verdict[Any]:
        problem = self.topic.problem.at(self.judge).as_in(source)
        function = problem.programs.function
        program = Program(
            source, self.submission.language or "", per_case=bool(function)
        )
        # One that lacks the function may still read each case as its input.
        if function and not self.as_a_command and re.search(rf"\b{function}\b", source):
            program = replace(program, function=function)
        with self.host(program) as runner:
            return try_program(problem, runner)
