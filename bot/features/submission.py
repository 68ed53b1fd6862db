"""A program as somebody sent it, and which problem it is for."""

import re
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from bot.core.audience import strings
from bot.core.reply import Refusal
from bot.features.problems import Problems
from bot.features.view import Views
from bot.library.catalogue import squashed
from bot.running.languages import LANGUAGES
from bot.running.lenient import Lenient
from bot.running.program import Host, Program
from solvers.judging.task import Function
from solvers.text.decoding import Source, decode, utf8
from solvers.text.errors import Note
from solvers.text.mentions import BUILT_IN
from solvers.text.programs import (
    LONGEST_PROGRAM,
    comments_of,
    defines,
    language_of,
    made_plain,
)

_NUMBER = re.compile(r"(?<!\d)\d{4,}+")
_GUESSING_SECONDS = 30  # on the clock


@dataclass(frozen=True)
class Submission:
    source: str
    language: str  # "" where it does not look like a program
    file_name: str = ""
    talk: str = ""  # what was said around it
    notes: Sequence[Note] = ()
    link: str = ""  # to the message that held it

    @classmethod
    def read(cls, given: Source, file_name: str = "") -> "Submission":
        require_size(len(utf8(given) if isinstance(given, str) else given))
        source, notes = decode(given)
        if not source.strip():
            raise Refusal("no_program")
        source = utf8(source).decode(errors="replace")  # a chat can cut an emoji in two
        name = decode(PurePath(file_name).name)[0]
        return cls(source, language_of(source, name) or "", name, notes=notes)

    def program(self, function: Function | None = None) -> Program:
        """To call the function, if it has one; else it may read each case as input."""
        source, language = made_plain(self.source), self.language
        if function and not defines(
            source, language, function.name, len(function.parameters)
        ):
            function = None
        return Program(
            self.source,
            language,
            function,
            may_be_cpp=language == "c" and not language_of("", self.file_name),
        )


def require_size(size: int) -> None:
    if size > LONGEST_PROGRAM:
        raise Refusal("long_program", kibibytes=LONGEST_PROGRAM // 1024)


def named_by(submission: Submission, problems: Problems) -> list[str]:
    """The problems that it says it is for, from the surest kind of sign that it has."""
    source, language = made_plain(submission.source), submission.language
    stem, comments = PurePath(submission.file_name).stem, comments_of(source, language)
    numbers = set(_NUMBER.findall(comments))
    sure = [
        name
        for name, view in problems.views.items()
        if view.is_sure_sign(source, language)
    ] or [
        BUILT_IN[name]
        for name in BUILT_IN
        if name[-5:] in numbers  # the five-digit ones
    ]
    in_name = _numbered(stem, problems)
    if sure:  # which outweighs a bare number, and settles one that two sites share
        in_name = sure if in_name else []
    in_source = problems.mentioned_in(comments)
    if sure and not any(map(problems.library.folder, in_source)):
        in_source = []  # another site's number for the same problem
    signs = [
        problems.mentioned_in(submission.talk)
        or _numbered_and_titled(submission.talk, problems)
        or _titled(submission.talk, problems.views),
        problems.mentioned_in(stem) or in_name or _titled(stem, problems.views),
        in_source,
        sure,
    ]
    return list(dict.fromkeys(next(filter(None, signs), [])))


def _numbered(text: str, problems: Problems) -> list[str]:
    numbers = list(dict.fromkeys(_NUMBER.findall(text)))[:5]
    return [name for number in numbers for name in problems.numbered(number)]


def _numbered_and_titled(text: str, problems: Problems) -> list[str]:
    """As in "2164 카드2", where the title is as good as a label."""
    folders = filter(None, map(problems.library.folder, _numbered(text, problems)))
    return [f.name for f in folders if f.title and squashed(f.title) in squashed(text)]


def hinted_at(submission: Submission, problems: Problems) -> list[str]:
    """A bare number or title is too little to go by, but worth offering."""
    comments = comments_of(submission.source, submission.language)[:500]
    text = f"{submission.talk[:2000]} {submission.file_name} {comments}"
    said, entries = squashed(text), problems.library.entries()
    titles = {e.name: e.key.partition(":")[2] for e in entries if e.can_judge}
    found = [name for name, title in titles.items() if len(title) > 2 and title in said]
    found.sort(key=lambda name: -len(titles[name]))
    return [*_numbered(text, problems), *found][:2]


def _titled(text: str, views: Views) -> list[str]:
    """By the Korean titles only, since ShellSort is an algorithm too."""
    titles = {name: strings("ko")[f"{name}.title"].partition(" (")[0] for name in views}
    return [name for name in views if squashed(titles[name]) in squashed(text)]


def behaves_like(submission: Submission, views: Views, host: Host) -> list[str]:
    """With no sure sign, a built-in problem counts only if a run bears it out."""
    deadline = time.monotonic() + _GUESSING_SECONDS
    rules = LANGUAGES[submission.language]
    for name, view in views.items():
        task = view.task(submission.source, "")
        program = submission.program(task.function)
        if task.function and not program.function:
            continue
        limits = replace(rules.allowed(task.limits), seconds=10 if task.function else 1)
        if view.behaves_like_it(Lenient(host, program, limits, deadline)):
            return [name]
    return []
