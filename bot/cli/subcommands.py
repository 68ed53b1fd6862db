"""Each subcommand: arguments in, text out, and an exit status."""

import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace

from bot import config
from bot.cli import library, streams
from bot.cli.judge import all_problems
from bot.core.audience import Audience
from bot.core.errors import note_lines
from bot.core.reply import Refusal, Reply
from bot.features.check import check_output
from bot.features.view import View, overview
from bot.running.precompiling import precompile
from bot.views import VIEWS
from bot.views.mulgame import answer as mulgame_answer
from bot.views.mulgame import explanation as mulgame_why
from bot.views.nexpr import answer as nexpr_answer
from bot.views.nexpr import explanation as nexpr_why
from bot.views.nexpr.mine import judge_mine
from bot.views.turtles import answer as turtles_answer
from bot.views.turtles import explanation as turtles_why
from solvers import mulgame, nexpr


def ask_nexpr(to: Audience, args: Namespace) -> int:
    case = nexpr.DIGIT.read(args.n), nexpr.NUMBER.read(args.number), args.exact
    why = _explained(to, args, nexpr_why.Explain(*case).reply)
    if args.mine is None:
        return streams.show(why or nexpr_answer.answer(to, *case))
    mine = judge_mine(to, *case, args.mine)
    return streams.show(
        replace(mine, text=f"{mine.text}\n\n{why.text}") if why else mine
    )


def ask_mulgame(to: Audience, args: Namespace) -> int:
    n, site = mulgame.N.read(args.n), args.site or mulgame.DEFAULT_SITE
    why = _explained(to, args, mulgame_why.Explain(n, site).reply)
    return streams.show(why or mulgame_answer.answer(to, n, site))


def ask_turtles(to: Audience, args: Namespace) -> int:
    source, case = streams.read(args.file), turtles_why.CASE.read(args.case)
    why = _explained(to, args, lambda to: turtles_why.explain(to, source, case))
    return streams.show(why or turtles_answer.answer(to, source))


def _explained(
    to: Audience, args: Namespace, explain: Callable[[Audience], Reply]
) -> Reply | None:
    """Saves the picture for --picture, and gives the explanation for --explain."""
    if args.picture is not None:
        to = replace(to, pictures=True)
        streams.write(args.picture, explain(to).files[0].data)
    return explain(to) if args.explain else None


def solve(to: Audience, args: Namespace) -> int:
    problems = all_problems()
    if not isinstance(subject := problems.one(args.problem), View):
        return library.solve(to, problems, subject, streams.read(args.file))
    problem = subject.at(args.site)
    parsed = problem.read(streams.read(args.file), to.capacity)
    for line in note_lines(to, parsed.notes):
        print(line, file=sys.stderr)
    sys.stdout.write(problem.output(parsed.cases))
    return 0


def check(to: Audience, args: Namespace) -> int:
    if args.input == args.output == "-":
        raise Refusal("one_stdin")
    source, output = streams.read(args.input), streams.read(args.output)
    return streams.show(
        check_output(to, VIEWS[args.problem], source, output, args.site)
    )


def cases(to: Audience, args: Namespace) -> int:
    problem = VIEWS[args.problem].problem
    sys.stdout.write(problem.write(problem.tricky))
    return 0


def help_(to: Audience, args: Namespace) -> int:
    return streams.show(overview(to, VIEWS, ""))


def build_sandbox(to: Audience, args: Namespace) -> int:
    from bot.running.wasm import build  # it would slow the other subcommands' start

    values = config.given()
    mode = config.run_programs(values)
    if args.if_token and "DISCORD_TOKEN" not in values:
        return 0
    if mode == "on":
        precompile()
    if mode != "off" and not build.location().exists():
        print(to.say("sandbox.building"), flush=True)
        build.build()
    print(to.say("sandbox.off" if mode == "off" else "sandbox.ready"))
    return 0
