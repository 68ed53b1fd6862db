"""`judgebot judge`: a program of the person's own, run on their own machine."""

import signal
from argparse import Namespace
from contextlib import closing

from bot.cli import streams
from bot.core.audience import Audience
from bot.core.reply import Refusal
from bot.features.judge import Submission, judge
from bot.running.languages import LANGUAGES
from bot.running.local import OwnCommand, open_jail
from bot.running.runner import Jailed
from bot.views import VIEWS

ABOUT = (
    "Run a program, and print the verdict, the smallest counterexample and the cause. "
    "It runs with your own permissions and no sandbox, so judge only code that you "
    "trust. For other languages: judgebot judge --problem P -- COMMAND"
)


def judge_program(to: Audience, args: Namespace) -> int:
    words = args.own_command
    if args.file is None and not words:
        raise Refusal("nothing_to_judge")
    submission = Submission("", None)
    if args.file is not None:
        submission = Submission.read(streams.read(args.file), args.file)
    if submission.language not in LANGUAGES and not words:
        raise Refusal("which_language")
    names = [args.problem] if args.problem else submission.problems(VIEWS)[:1]
    if len(names) != 1:
        raise Refusal("which_problem", what=", ".join(names or VIEWS))
    for stop in "SIGTERM", "SIGHUP":  # clean up, as after Ctrl-C
        if hasattr(signal, stop):
            signal.signal(getattr(signal, stop), signal.default_int_handler)
    with closing(open_jail(whole_environment=bool(words))) as jail:
        host = OwnCommand(jail, words) if words else Jailed(jail)
        submission = Submission(submission.source, None) if words else submission
        return streams.show(judge(to, VIEWS[names[0]], submission, host, args.site))
