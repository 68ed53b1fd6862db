"""Each subcommand: arguments in, text out, and an exit status."""

import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from bot.replies import check as check_replies
from bot.replies import mulgame as mulgame_replies
from bot.replies import nexpr as nexpr_replies
from bot.replies import turtles as turtles_replies
from bot.replies import turtles_explanation
from bot.replies.audience import Audience
from bot.replies.errors import error_reply, note_lines
from bot.replies.help import overview as help_reply
from bot.replies.reply import Outcome, Refusal, Reply
from solvers import InputError
from solvers.mulgame import N
from solvers.nexpr import DIGIT, NUMBER
from solvers.registry import PROBLEMS

NOT_ACCEPTED, BAD_INPUT = 1, 2


def execute(args: Namespace) -> int:
    to = Audience(args.lang, terminal=True)
    try:
        status: int = args.run(to, args)
    except (InputError, Refusal) as error:
        return _show(error_reply(to, error))
    return status


def nexpr(to: Audience, args: Namespace) -> int:
    question = to, DIGIT.read(args.n), NUMBER.read(args.number), args.exact
    return _answer(args, partial(nexpr_replies.answer, *question), partial(nexpr_replies.explain, *question))


def mulgame(to: Audience, args: Namespace) -> int:
    question = to, N.read(args.n), args.judge
    return _answer(
        args, partial(mulgame_replies.answer, *question), partial(mulgame_replies.explain, *question)
    )


def turtles(to: Audience, args: Namespace) -> int:
    data, case = _read(to, args.file), turtles_explanation.CASE.read(args.case)
    return _answer(
        args, partial(turtles_replies.answer, to, data), partial(turtles_explanation.explain, to, data, case)
    )


def solve(to: Audience, args: Namespace) -> int:
    problem = PROBLEMS[args.problem]
    parsed = problem.read(_read(to, args.file), to.limits)
    for line in note_lines(to, parsed.notes):
        print(line, file=sys.stderr)
    sys.stdout.write(problem.output(parsed.cases, args.judge))
    return 0


def check(to: Audience, args: Namespace) -> int:
    if args.input == args.output == "-":
        raise Refusal("one_stdin")
    return _show(
        check_replies.verdict(to, args.problem, _read(to, args.input), _read(to, args.output), args.judge)
    )


def cases(to: Audience, args: Namespace) -> int:
    sys.stdout.write(PROBLEMS[args.problem].cases())
    return 0


def overview(to: Audience, args: Namespace) -> int:
    return _show(help_reply(to))


def _answer(args: Namespace, answer: Callable[[], Reply], explain: Callable[..., Reply]) -> int:
    if args.picture is None:
        return _show(explain(draw=False) if args.explain else answer())
    explanation = explain()
    try:
        Path(args.picture).write_bytes(explanation.files[0].data)
    except OSError as error:
        raise Refusal("unwritable", path=args.picture, reason=str(error.strerror)) from None
    return _show(explanation if args.explain else answer())


def _read(to: Audience, path: str) -> bytes:
    """At most one byte past the limit, which is enough for the reader to refuse it."""
    try:
        if path == "-":
            return sys.stdin.buffer.read(to.limits.size + 1)
        with Path(path).open("rb") as file:
            return file.read(to.limits.size + 1)
    except OSError as error:
        raise Refusal("unreadable", path=path, reason=str(error.strerror)) from None


def _show(reply: Reply) -> int:
    print(reply.text, file=sys.stderr if reply.is_error else sys.stdout)
    return BAD_INPUT if reply.is_error else NOT_ACCEPTED if reply.outcome is Outcome.NOT_ACCEPTED else 0
