"""The command line's grammar, which the console shares."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NoReturn

from bot import __version__
from bot.cli import subcommands as run
from bot.locales import LANGUAGES, strings
from solvers.mulgame import PLAYERS
from solvers.problem import DEFAULT_JUDGE
from solvers.registry import PROBLEMS


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error("".join(c if c.isprintable() else ascii(c)[1:-1] for c in message[:300]))


def parser(console: Namespace | None = None) -> ArgumentParser:
    """Inside the console, the console's own options are the defaults."""
    top = _Parser(
        prog="judgebot",
        description="Solves, explains and checks three judge problems. With no command, runs the bot.",
    )
    commands = top.add_subparsers(dest="command", metavar="COMMAND", required=bool(console))
    text = strings("en")

    def add(name: str, about: str, function: Callable[..., int] | None = None) -> ArgumentParser:
        sub = commands.add_parser(name, help=about, description=about)
        sub.add_argument("--lang", choices=LANGUAGES, help="the language of replies (default: en)")
        sub.add_argument("--judge", choices=list(PLAYERS), help="uva names the players Stan and Ollie")
        sub.set_defaults(
            run=function,
            lang=console.lang if console else "en",
            judge=console.judge if console else DEFAULT_JUDGE,
        )
        return sub

    nexpr = add("nexpr", text["command.nexpr"], run.nexpr)
    nexpr.add_argument("n", help=text["option.digit"])
    nexpr.add_argument("number", help=text["option.number"])
    nexpr.add_argument("--exact", action="store_true", help=text["option.exact"])

    mulgame = add("mulgame", text["command.mulgame"], run.mulgame)
    mulgame.add_argument("n", help=text["option.goal"])

    turtles = add("turtles", text["command.turtles"], run.turtles)
    turtles.add_argument("file", metavar="FILE", help="the input; - is standard input")
    turtles.add_argument("--case", default="1", metavar="K", help="the case to explain or draw (default: 1)")

    for sub in nexpr, mulgame, turtles:
        sub.add_argument("--explain", action="store_true", help="show why the answer is right")
        sub.add_argument("--picture", metavar="FILE", help="save the explanation's picture as a PNG")

    solve = add("solve", "Print the judge's exact output for an input file", run.solve)
    check = add("check", text["command.check"], run.check)
    cases = add("cases", text["command.cases"], run.cases)
    for sub in solve, check, cases:
        sub.add_argument("problem", choices=list(PROBLEMS))
    if console:
        solve.add_argument("file", metavar="FILE")
    else:
        solve.add_argument("file", metavar="FILE", nargs="?", default="-", help="default: standard input")
    check.add_argument("input", metavar="INPUT", help="the input file; - is standard input")
    check.add_argument("output", metavar="OUTPUT", help="your program's output; - is standard input")

    add("help", text["command.help"], run.overview)
    if not console:
        add("console", "A prompt that takes /nexpr 5 12, /mulgame 162, /turtles FILE and /help")
        top.add_argument("--version", action="version", version=f"judgebot {__version__}")
        top.add_argument("--or-console", action="store_true", help="with no token, open the console instead")
    return top
