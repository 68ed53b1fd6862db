"""A program as somebody sent it, and which problem it is for."""

import re
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import NamedTuple

from bot.core.recipient import strings
from bot.core.reply import Refusal
from bot.features.problems import Problems, sites_for
from bot.library.catalogue import squashed
from bot.library.problem import Problem
from bot.running.languages import LANGUAGES
from bot.running.lenient import Lenient
from bot.running.program import Executor, Program
from solvers.functions.declarations import fits
from solvers.functions.signature import Signature
from solvers.text.decoding import Source, decode, utf8
from solvers.text.errors import Note
from solvers.text.mentions import BUILT_IN, Mention, mentions
from solvers.text.programs import (
    LONGEST_PROGRAM,
    comments_of,
    language_of,
    made_plain,
)

_NUMBER = re.compile(r"(?<!\d)\d{4,}+")
# People note the verdict in a name or a comment, and 시간초과 is a problem's title too.
_VERDICT = re.compile(r"\(?(?:(?:시간|메모리)[\s_]?초과|틀렸습니다|맞았습니다)\)?")
_PACKAGE = re.compile(r"(?m)^package [\w.]++")
_COMMENT_ENDS = 10_000  # characters. A problem is named at the top or the bottom.
_GUESSING_SECONDS = 30  # on the clock


@dataclass(frozen=True)
class Submission:
    source: str
    language: str  # "" where it does not look like a program
    file_name: str = ""
    talk: str = ""  # what was said around it
    notes: Sequence[Note] = ()
    link: str = ""  # to the message that held it
    directory: str = ""  # that holds the file, in a terminal

    @classmethod
    def read(cls, given: Source, file_name: str = "") -> "Submission":
        require_size(len(utf8(given) if isinstance(given, str) else given))
        source, notes = decode(given)
        if not source.strip():
            raise Refusal("no_program")
        source = utf8(source).decode(errors="replace")  # a chat can cut an emoji in two
        path = PurePath(decode(file_name)[0])
        language = language_of(source, path.name) or ""
        return cls(source, language, path.name, notes=notes, directory=str(path.parent))

    def program(self, function: Signature | None = None, site: str = "") -> Program:
        """What to run: a call of the problem's function if the source defines it, and
        otherwise the source as a program that reads each case as input."""
        source, language = made_plain(self.source), self.language
        if function and not fits(source, language, function):
            function = None
        return Program(
            self.source,
            language,
            function,
            site=site,
            may_be_cpp=language == "c" and not language_of("", self.file_name),
        )


def require_size(size: int) -> None:
    if size > LONGEST_PROGRAM:
        raise Refusal("long_program", kibibytes=LONGEST_PROGRAM // 1024)


class Guess(NamedTuple):
    names: list[str]
    is_by_title: bool  # and so to be trusted only if the program passes a case


def named_by(submission: Submission, problems: Problems) -> list[str]:
    """The problems that a program surely says it is for. Several mean a question."""
    return next(filter(None, _signs(submission, problems)), [])


def _signs(submission: Submission, problems: Problems) -> Iterator[list[str]]:
    """What each sign of a program's problem points to, from the surest sign down."""
    talk, stem, comments = _texts(submission)
    around = _sites_around(submission, problems)
    # 1. The message: "boj/1260", a link, "백준 1260", "1260번", or "2164 카드2".
    labelled = problems.mentioned_in(talk, around)
    yield _with_title_in(talk, labelled, problems)
    numbered = _numbered(talk, problems, around)
    yield [name for name in numbered if _has_title_in(talk, name, problems)]
    yield _built_in_titles(talk, problems.built_in)
    # 2. The file's name: "SWEA_1865", or a bare "2164".
    yield _with_title_in(stem, problems.mentioned_in(stem, around), problems)
    built_in = _built_in_signs(submission, comments, problems.built_in)
    numbered = _numbered(stem, problems, around)
    has_its_title = any(_has_title_in(stem, name, problems) for name in numbered)
    if has_its_title or (numbered and not _is_a_title(stem, problems)):
        yield built_in or _with_title_in(stem, numbered, problems)
    yield _built_in_titles(stem, problems.built_in)
    # 3. The comments, unless they hold another site's number for a built-in problem.
    labelled = problems.mentioned_in(comments, around)
    if not built_in or any(map(problems.library.folder, labelled)):
        yield _with_title_in(comments, labelled, problems)
    # 4. The code itself, as `solution(N, number)`.
    yield built_in


def guess(submission: Submission, problems: Problems, executor: Executor) -> Guess:
    """For a program with no sure sign: how it behaves, else its file's title."""
    if names := behaves_like(submission, problems.built_in, executor):
        return Guess(names, is_by_title=False)
    return Guess(_titled(submission, problems), is_by_title=True)


def hinted_at(submission: Submission, problems: Problems) -> list[str]:
    """The problems to offer when the bot asks: a bare number or a title is too little
    to go by, but likely enough for a button."""
    talk, stem, comments = _texts(submission)
    text = f"{talk[:2000]} {stem} {comments[:500]}"
    said, entries = squashed(_VERDICT.sub("/", text)), problems.library.entries()
    titles = {entry.name: squashed(entry.title) for entry in entries if entry.can_judge}
    found = [name for name, title in titles.items() if len(title) > 2 and title in said]
    found.sort(key=lambda name: len(titles[name]), reverse=True)
    likely = [*_titled(submission, problems), *_numbered(text, problems, []), *found]
    return list(dict.fromkeys(likely))[:2]


def _texts(submission: Submission) -> tuple[str, str, str]:
    """Where people name a problem: their talk, the file's stem, and the comments."""
    comments = comments_of(made_plain(submission.source), submission.language)
    if len(comments) > 2 * _COMMENT_ENDS:
        comments = f"{comments[:_COMMENT_ENDS]}\n{comments[-_COMMENT_ENDS:]}"
    return submission.talk, PurePath(submission.file_name).stem, comments


def _sites_around(submission: Submission, problems: Problems) -> list[Mention]:
    """Every mention of a site, which tells whose a bare number or a title is. A host's
    group may be called `dp`, so its name counts only in the talk and the stem."""
    talk, stem, comments = _texts(submission)
    package = "".join(_PACKAGE.findall(submission.source)[:1])
    found = mentions(f"{talk}\n{stem}", problems.library.groups())
    found += mentions(f"{package}\n{comments}")
    in_the_path = [site for site, _ in mentions(submission.directory) if site]
    return found + [Mention(site, "") for site in in_the_path[-1:]]


def _numbered(text: str, problems: Problems, around: list[Mention]) -> list[str]:
    """The problems that the bare numbers in a text may be."""
    names = []
    for number in list(dict.fromkeys(_NUMBER.findall(text)))[:5]:
        names += problems.numbered(number, sites_for(number, around))
    return list(dict.fromkeys(names))


def _titled(submission: Submission, problems: Problems) -> list[str]:
    stem = _VERDICT.sub("", PurePath(submission.file_name).stem).strip(" _-")
    sites = sites_for("", _sites_around(submission, problems))
    return problems.titled(stem, sites) if stem else []


def _is_a_title(stem: str, problems: Problems) -> bool:
    """Whether the number in a file's name is part of a title, as in "2048 (Easy)". A
    terminal lists the library for this only if the name has spaces, as that is slow."""
    is_worth_a_look = problems.library.is_listed.is_set() or len(stem.split()) > 1
    return is_worth_a_look and not stem.isdecimal() and bool(problems.titled(stem))


def _has_title_in(text: str, name: str, problems: Problems) -> bool:
    folder = problems.library.folder(name)
    title = squashed(folder.title) if folder else ""
    return bool(title) and title in squashed(_VERDICT.sub("/", text).replace("_", ""))


def _with_title_in(text: str, names: list[str], problems: Problems) -> list[str]:
    """Of problems that share a number, those whose title the text has too, else all."""
    if len({name.rpartition("/")[2] for name in names}) > 1:
        return names
    return [name for name in names if _has_title_in(text, name, problems)] or names


def _built_in_titles(text: str, built_in: Mapping[str, Problem]) -> list[str]:
    """The built-in problems whose Korean title is in the text. Not their English one,
    since ShellSort is an algorithm too."""
    titles = {
        name: strings("ko")[f"{name}.title"].partition(" (")[0] for name in built_in
    }
    return [name for name in built_in if squashed(titles[name]) in squashed(text)]


def _built_in_signs(
    submission: Submission, comments: str, built_in: Mapping[str, Problem]
) -> list[str]:
    """The built-in problems that the code shows, or whose number is in a comment. Only
    a number of five digits is rare enough for that."""
    source, language = made_plain(submission.source), submission.language
    names = [name for name in built_in if built_in[name].is_sure_sign(source, language)]
    numbers = set(_NUMBER.findall(comments))
    return names or [view for id, view in BUILT_IN.items() if id[-5:] in numbers]


def behaves_like(
    submission: Submission, built_in: Mapping[str, Problem], executor: Executor
) -> list[str]:
    """The built-in problem, if any, whose sample the program answers as if for it."""
    deadline = time.monotonic() + _GUESSING_SECONDS
    for name, problem in built_in.items():
        task = problem.task(None, lambda step: None, submission.source)
        program = submission.program(task.function, problem.site)
        if task.function and not program.function:
            continue
        limits = LANGUAGES[submission.language].allowed(task.limits)
        limits = replace(limits, seconds=10 if task.function else 1)
        runner = Lenient(executor, program, limits, deadline)
        if problem.behaves_like_it(runner.output_for):
            return [name]
    return []
