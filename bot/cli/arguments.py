"""The command line's grammar, which the console shares."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from typing import NoReturn

from bot import __version__
from bot.cli import judge, library, subcommands
from bot.core.audience import Audience
from bot.core.strings import LANGUAGES, strings
from bot.views import VIEWS
from solvers.mulgame import PLAYERS

Subcommand = Callable[[Audience, Namespace], int]  # it gives the exit status

_ANY_PROBLEM = "an id such as nexpr or boj/12865, a number, a link or a title"
_JSON = "print the verdict as one JSON object"
_CONSOLE = "A prompt that takes /nexpr 5 12, /mulgame 162, /turtles FILE and /help"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """It quotes what was typed, so control characters become escapes."""
        safe = (c if c.isprintable() else ascii(c)[1:-1] for c in message[:300])
        super().error("".join(safe))


def parse(words: Sequence[str], console: Namespace | None = None) -> Namespace:
    """Inside the console, the console's own options are the defaults."""
    end = words.index("--") if "--" in words and words[0] == "judge" else len(words)
    given = Namespace(own_command=words[end + 1 :], lang="en", site="", json=False)
    return _parser(console).parse_args(words[:end], given)


def _parser(console: Namespace | None) -> ArgumentParser:
    said = strings("en")
    about = "Solves, explains and judges problems. With no command, runs the bot."
    top = _Parser(prog="judgebot", description=about)
    commands = top.add_subparsers(
        dest="command", metavar="COMMAND", required=bool(console)
    )

    def add(name: str, run: Subcommand | None, about: str = "") -> ArgumentParser:
        about = about or said[f"command.{name}"]
        sub = commands.add_parser(name, help=about, description=about)
        sub.add_argument(
            "--lang", choices=LANGUAGES, help="the language of replies (default: en)"
        )
        sub.add_argument(
            "--judge",
            dest="site",
            choices=PLAYERS,
            help="uva names the players Stan and Ollie",
        )
        lang, site = (console.lang, console.site) if console else ("en", "")
        sub.set_defaults(run=run, lang=lang, site=site)
        if name in VIEWS:
            sub.add_argument(
                "--explain", action="store_true", help="show why the answer is right"
            )
            sub.add_argument(
                "--picture",
                metavar="FILE",
                help="save the explanation's picture as a PNG",
            )
        return sub

    sub = add("nexpr", subcommands.ask_nexpr)
    sub.add_argument("n", help=said["option.digit"])
    sub.add_argument("number", help=said["option.number"])
    sub.add_argument("--exact", action="store_true", help=said["option.exact"])
    sub.add_argument("--mine", metavar="EXPRESSION", help=said["option.mine"])

    add("mulgame", subcommands.ask_mulgame).add_argument("n", help=said["option.goal"])

    sub = add("turtles", subcommands.ask_turtles)
    sub.add_argument("file", metavar="FILE", help="the input; - is standard input")
    sub.add_argument(
        "--case", default="1", metavar="K", help="the case to explain or draw"
    )

    sub = add("solve", subcommands.solve, "Print the judge's exact output for an input")
    sub.add_argument("problem", metavar="PROBLEM", help=_ANY_PROBLEM)
    if console:  # where standard input is the prompt
        sub.add_argument("file", metavar="FILE")
    else:
        sub.add_argument(
            "file",
            metavar="FILE",
            nargs="?",
            default="-",
            help="default: standard input",
        )

    sub = add("judge", judge.judge_program, judge.ABOUT)
    sub.add_argument(
        "file", metavar="FILE", nargs="?", help="Python, C, C++, Java or JavaScript"
    )
    sub.add_argument("--problem", help=f"if the file does not tell: {_ANY_PROBLEM}")
    sub.add_argument("--json", action="store_true", help=_JSON)

    sub = add(
        "problems", library.list_problems, "List the problems that match, or count them"
    )
    sub.add_argument("words", metavar="WORDS", nargs="*", help="of an id or a title")

    sub = add(
        "prepare", library.prepare_problems, "Build problems, and check their folders"
    )
    sub.add_argument("problems", metavar="ID", nargs="+", help=_ANY_PROBLEM)

    sub = add("check", subcommands.check)
    sub.add_argument("problem", metavar="PROBLEM", choices=VIEWS, help=", ".join(VIEWS))
    sub.add_argument("input", metavar="INPUT", help="the input; - is standard input")
    sub.add_argument("output", metavar="OUTPUT", help="your program's output, or -")
    sub.add_argument("--json", action="store_true", help=_JSON)

    sub = add("cases", subcommands.cases)
    sub.add_argument("problem", metavar="PROBLEM", choices=VIEWS, help=", ".join(VIEWS))

    sub = add(
        "build-sandbox",
        subcommands.build_sandbox,
        "Build the sandbox in which the bot runs programs",
    )
    sub.add_argument(
        "--if-token", action="store_true", help="do nothing unless DISCORD_TOKEN is set"
    )

    add("help", subcommands.help_)
    if not console:
        add("console", None, _CONSOLE)
        top.add_argument(
            "--version", action="version", version=f"judgebot {__version__}"
        )
        top.add_argument(
            "--or-console",
            action="store_true",
            help="with no token, open the console instead",
        )
    return top
