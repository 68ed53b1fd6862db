"""Each subcommand: arguments in, text out, and an exit status."""

import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace

from bot import config
from bot.builtin.check import check_output
from bot.cli import library, streams
from bot.cli.judge import all_problems
from bot.core.audience import Audience
from bot.core.reply import Refusal, Reply, note_lines
from bot.features.view import View, overview
from bot.running.precompiling import precompile
from bot.views import VIEWS
from bot.views.mulgame import replies as mulgame
from bot.views.nexpr import replies as nexpr
from bot.views.turtles import replies as turtles
from solvers.mulgame.game import DEFAULT_SITE, N
from solvers.nexpr.layers import DIGIT, NUMBER


def ask_nexpr(to: Audience, args: Namespace) -> int:
    case = DIGIT.read(args.n), NUMBER.read(args.number), args.exact
    why = _explained(to, args, nexpr.explain, *case)
    if args.mine is None:
        return streams.show(why or nexpr.answer(to, *case))
    mine = nexpr.judge_mine(to, *case, args.mine)
    if why:
        mine = replace(mine, text=f"{mine.text}\n\n{why.text}")
    return streams.show(mine)


def ask_mulgame(to: Audience, args: Namespace) -> int:
    n, site = N.read(args.n), args.site or DEFAULT_SITE
    why = _explained(to, args, mulgame.explain, n, site)
    return streams.show(why or mulgame.answer(to, n, site))


def ask_turtles(to: Audience, args: Namespace) -> int:
    source, case = streams.read(args.file), turtles.CASE.read(args.case)
    why = _explained(to, args, turtles.explain, source, case)
    return streams.show(why or turtles.answer(to, source))


def _explained(
    to: Audience, args: Namespace, explain: Callable[..., Reply], *asked: object
) -> Reply | None:
    """Saves the picture for --picture, and gives the explanation for --explain."""
    if args.picture is not None:
        to = replace(to, pictures=True)
        streams.write(args.picture, explain(to, *asked).files[0].data)
    return explain(to, *asked) if args.explain else None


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
    view = VIEWS[args.problem]
    return streams.show(check_output(to, view, source, output, args.site))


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
