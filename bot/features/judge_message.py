"""Judge on Discord: from a message to its verdict, asking which problem if need be.

The reply carries the program as `source.txt`, where its buttons find it again."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.core.audience import Audience
from bot.core.errors import worded
from bot.core.ids import CustomId
from bot.core.jobs import Job, Upload
from bot.core.reply import SOURCE_FILE, Button, File, Refusal, Reply, fills_the_box
from bot.features.cases import tricky_cases
from bot.features.court import Court
from bot.features.judge import Bench, OtherProblem, judge
from bot.features.messages import code_blocks, may_be_text
from bot.features.own_input import my_input_reply, run_reply
from bot.features.posted_code import posted_code
from bot.features.problems import Subject
from bot.features.submission import Submission, guess, hinted_at, named_by
from bot.features.view import View
from bot.running.languages import LANGUAGES
from solvers.text.decoding import Source
from solvers.text.programs import language_of

_OUR_LINK = re.compile(r"\]\((https://discord\.com/channels/[\w@/]{1,70})\)\Z")


@dataclass(frozen=True)
class JudgeAs(CustomId):
    action = "judge"
    reads_a_file = True
    problem: str
    language: str  # the file's own name is gone by then


@dataclass(frozen=True)
class OpenProblem(CustomId):
    action = "problem"
    reads_a_file = True
    language: str


@dataclass(frozen=True)
class OpenInput(CustomId):
    action = "input"
    reads_a_file = True
    problem: str  # empty, to run it for no problem
    language: str


def likely_program(content: str, uploads: Sequence[Upload]) -> Upload | None:
    """A message's source attachment. None means that its text is the program."""
    if named := [file for file in uploads if language_of("", file.name)]:
        return named[0]
    if any(map(language_of, code_blocks(content))):
        return None  # the file beside it is an input or an output
    # Discord turns a long paste into message.txt.
    plain = sorted(filter(may_be_text, uploads), key=lambda f: f.name != "message.txt")
    return next(iter([*plain, *uploads]), None)


def has_code(content: str, uploads: Sequence[Upload]) -> bool:
    return (
        any(map(may_be_text, uploads))
        or any(language_of("", f.name) for f in uploads)
        or bool(language_of(posted_code(content).source))
    )


def submitted(
    given: Source, file_name: str, talk: str = "", link: str = ""
) -> Submission:
    if fills_the_box(given):
        raise Refusal("cut_program")
    submission = replace(Submission.read(given, file_name), talk=talk, link=link)
    if not language_of("", file_name):  # a post, and not a source file
        source, more, notes = posted_code(submission.source)
        submission = replace(
            submission,
            source=source,
            language=language_of(source) or "",
            talk=f"{talk}\n{more}",
            notes=[*submission.notes, *notes],
        )
    if not submission.language:
        raise Refusal("no_program")
    return submission


def carried(source: Source, language: str, text: str) -> Submission:
    """The program on one of our own replies, whose text is `text`."""
    if language not in (*LANGUAGES, "other"):
        raise Refusal("stale")
    link = found[1] if (found := _OUR_LINK.search(text)) else ""
    return replace(Submission.read(source), language=language, link=link)


def judge_it(
    to: Audience, court: Court, submission: Submission, typed: str
) -> Reply | Job:
    """`typed` is the problem, if they said. The quick part comes before the queue."""
    problems = court.problems
    names = problems.named(typed) if typed.strip() else named_by(submission, problems)
    if len(names) > 1:
        return _asking(to, court, submission, to.say("judge.pick"), names)
    try:
        named = problems.subject(names[0]) if names else None
    except Refusal as refusal:
        return _asking(to, court, submission, worded(to, refusal), [])

    def work(to: Audience) -> Reply:
        bench, subject, is_by_title = _bench(court, submission), named, False
        if bench and not subject:
            guessed, is_by_title = guess(submission, problems, bench.host)
            with suppress(Refusal):  # a title that we cannot judge
                subject = problems.subject(guessed[0]) if len(guessed) == 1 else None
        if subject and not bench:
            return _instead(to, court, subject, submission)
        if subject and bench:
            with suppress(OtherProblem):
                reply = judge(to, subject, submission, bench, is_by_title=is_by_title)
                return _carrying(to, reply, submission, subject.name)
        likely = dict.fromkeys([*hinted_at(submission, problems), *problems.views])
        return _asking(to, court, submission, to.say("judge.pick"), list(likely))

    return court.in_turn(to, submission.language, work)


def run_it(
    to: Audience, court: Court, submission: Submission, problem: str, given: Source
) -> Reply | Job:
    subject = court.problems.subject(problem) if problem else None

    def work(to: Audience) -> Reply:
        if not (bench := _bench(court, submission)):
            raise Refusal("cannot_run", what=_cannot_run(to, court))
        if subject:
            reply = my_input_reply(to, subject, submission, given, bench)
        else:
            reply = run_reply(to, submission, given, bench)
        return _carrying(to, reply, submission, problem)

    return court.in_turn(to, submission.language, work)


def _bench(court: Court, submission: Submission) -> Bench | None:
    host = court.sandbox.host_for(submission.language)
    return Bench(host, court.sandbox.jail, court.problems.cache) if host else None


def _cannot_run(to: Audience, court: Court) -> str:
    titles = court.sandbox.titles
    return to.say("judge.only", what=titles) if titles else to.say("judge.off")


def _instead(
    to: Audience, court: Court, subject: Subject, submission: Submission
) -> Reply:
    """For a program that cannot run here."""
    key = "judge.terminal" if submission.language in LANGUAGES else "judge.command"
    why, terminal = _cannot_run(to, court), to.say(key, problem=subject.name)
    if isinstance(subject, View):
        return tricky_cases(to, subject, f"{why} {to.say('judge.try_these')}", terminal)
    if not court.sandbox.jail:
        raise Refusal("library_off", what=subject.name)
    raise Refusal("cannot_run", what=f"{why} {terminal}")


def _asking(
    to: Audience, court: Court, submission: Submission, why: str, names: Sequence[str]
) -> Reply:
    language, buttons = submission.language, []
    for name in names[:5]:
        view = court.problems.views.get(name)
        folder = court.problems.library.folder(name)
        label = view.title(to) if view else folder.label if folder else name
        buttons.append(Button(label[:80], JudgeAs(name, language)))
    others = [Button(to.say("button.problem"), OpenProblem(language))]
    if language in court.sandbox.languages or not court.sandbox.ready.is_set():
        others.append(Button(to.say("button.run"), OpenInput("", language)))
    reply = Reply(
        why,
        rows=[row for row in (buttons, others) if row],
        private=True,
        shareable=False,
    )
    return _with_source(to, reply, submission)


def _carrying(
    to: Audience, reply: Reply, submission: Submission, problem: str
) -> Reply:
    language = submission.language
    buttons = [
        Button(to.say("button.input"), OpenInput(problem, language)),
        Button(
            to.say("button.problem" if problem else "button.judge"),
            OpenProblem(language),
        ),
    ]
    return _with_source(to, replace(reply, rows=[buttons]), submission)


def _with_source(to: Audience, reply: Reply, submission: Submission) -> Reply:
    """The link stands in the text, since a custom id has no room for it."""
    text = reply.text
    if submission.link:
        text = to.ending_with(text, to.say("judge.link", link=submission.link))
    return replace(
        reply, text=text, files=[*reply.files, File.of(SOURCE_FILE, submission.source)]
    )
