"""`judgebot judge`: a program of the person's own, run on their own machine."""

import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

from bot import config
from bot.cli import streams
from bot.core.audience import Audience
from bot.core.reply import Refusal
from bot.features.judge import Bench, OtherProblem, judge
from bot.features.problems import Problems
from bot.features.submission import Submission, guess, named_by
from bot.library.catalogue import Library
from bot.running.jail import Jail
from bot.running.languages import LANGUAGES
from bot.running.local import OwnCommand, open_jail
from bot.running.runner import Jailed
from bot.views import VIEWS

ABOUT = (
    "Run a program, and print the verdict, the smallest counterexample and the cause. "
    "It runs with your own permissions and no sandbox, so judge only code that you "
    "trust. For other languages: judgebot judge --problem P -- COMMAND"
)


def all_problems() -> Problems:
    values = config.given()
    return Problems(VIEWS, Library(config.library(values)), config.cache(values))


@contextmanager
def at_work(to: Audience) -> Iterator[tuple[Audience, Jail]]:
    """A jail, and an audience that sees progress on one line of a terminal."""
    for stop in "SIGTERM", "SIGHUP":  # clean up, as after Ctrl-C
        if hasattr(signal, stop):
            signal.signal(getattr(signal, stop), signal.default_int_handler)

    def progress(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text}\x1b[K", end="", file=sys.stderr, flush=True)

    with closing(open_jail()) as jail:
        try:
            yield replace(to, progress=progress), jail
        finally:
            progress("")


def judge_program(to: Audience, args: Namespace) -> int:
    words, problems = args.own_command, all_problems()
    if args.file is None and not words:
        raise Refusal("nothing_to_judge")
    submission = Submission("", "")
    if args.file is not None:
        submission = Submission.read(streams.read(args.file), args.file)
    if submission.language not in LANGUAGES and not words:
        raise Refusal("which_language")
    with at_work(to) as (to, jail), closing(open_jail(whole_environment=True)) as own:
        bench = Bench(
            OwnCommand(own, words) if words else Jailed(jail), jail, problems.cache
        )
        names = (
            problems.named(args.problem)
            if args.problem
            else named_by(submission, problems)
        )
        is_by_title = False
        if words:
            submission = replace(submission, language="")
        elif not names:
            names, is_by_title = guess(submission, problems, bench.host)
        question = Refusal("which_problem", what=", ".join(names[:8] or VIEWS))
        if len(names) != 1:
            raise question
        subject = problems.subject(names[0])
        try:
            reply = judge(to, subject, submission, bench, args.site, is_by_title)
        except OtherProblem:
            raise question from None
    return streams.show(reply)
