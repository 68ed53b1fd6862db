"""The command line's grammar, which the console shares.

This is the only file that touches argparse's untyped Namespace. The rest of the program
gets dataclasses, whose fields declare the arguments."""

from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from dataclasses import Field, dataclass, fields
from typing import Any, NoReturn, TypeVar

from bot import __version__
from bot.cli import judge, streams, subcommands
from bot.cli.subcommands import Ask, Subcommand
from bot.core.audience import Audience
from bot.core.strings import LANGUAGES, strings
from bot.problems import TOPICS

Filled = TypeVar("Filled")

# Each with its help: a key of the strings, or the English itself.
_SUBCOMMANDS: dict[str, tuple[type[Subcommand], str]] = {
    **{name: (Ask, f"command.{name}") for name in TOPICS},
    "solve": (subcommands.Solve, "Print the judge's exact output for an input file"),
    "judge": (judge.JudgeProgram, judge.ABOUT),
    "check": (subcommands.CheckOutput, "command.check"),
    "cases": (subcommands.PrintCases, "command.cases"),
    "build-sandbox": (
        subcommands.BuildSandbox,
        "Build the sandbox in which the bot runs programs",
    ),
    "help": (subcommands.PrintHelp, "command.help"),
}
_CONSOLE = "A prompt that takes /nexpr 5 12, /mulgame 162, /turtles FILE and /help"
_JUDGES = [name for topic in TOPICS.values() for name in topic.problem.judges]


@dataclass(frozen=True)
class CommandLine:
    command: str | None = None  # None runs the bot
    lang: str = "en"
    judge: str = ""
    or_console: bool = False
    values: Mapping[str, Any] | None = None  # the subcommand's own arguments

    @property
    def audience(self) -> Audience:
        return Audience(self.lang, terminal=True, pictures=False)

    def subcommand(self) -> Subcommand:
        """Reads the files that it names, and so may refuse."""
        assert self.command and self.values
        values = dict(self.values)
        if self.command in TOPICS:
            values["question"] = _filled(TOPICS[self.command].question, values)
        kind, _ = _SUBCOMMANDS[self.command]
        return _filled(kind, values)


def parse(words: Sequence[str], console: CommandLine | None = None) -> CommandLine:
    """Inside the console, the console's own options are the defaults."""
    end = words.index("--") if "--" in words and words[0] == "judge" else len(words)
    values = vars(_parser(console).parse_args(words[:end]))
    values["own_command"] = words[end + 1 :]
    common = {f.name: values[f.name] for f in fields(CommandLine) if f.name in values}
    return CommandLine(**common, values=values)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """It quotes what was typed, so control characters become escapes."""
        safe = (c if c.isprintable() else ascii(c)[1:-1] for c in message[:300])
        super().error("".join(safe))


def _parser(console: CommandLine | None) -> ArgumentParser:
    top = _Parser(
        prog="judgebot",
        description="Solves, explains and checks judge problems. "
        "With no command, runs the bot.",
    )
    commands = top.add_subparsers(
        dest="command", metavar="COMMAND", required=bool(console)
    )
    defaults = console or CommandLine()

    def add(name: str, about: str) -> ArgumentParser:
        sub = commands.add_parser(
            name, help=_english(about), description=_english(about)
        )
        sub.add_argument(
            "--lang", choices=LANGUAGES, help="the language of replies (default: en)"
        )
        sub.add_argument(
            "--judge", choices=_JUDGES, help="uva names the players Stan and Ollie"
        )
        sub.set_defaults(lang=defaults.lang, judge=defaults.judge)
        return sub

    for name, (_, about) in _SUBCOMMANDS.items():
        sub = add(name, about)
        for field in declared(name, in_console=bool(console)):
            options = dict(field.metadata)
            options["help"] = options["help"] and _english(options["help"])
            sub.add_argument(*options.pop("flags"), dest=field.name, **options)
    if not console:
        add("console", _CONSOLE)
        top.add_argument(
            "--version", action="version", version=f"judgebot {__version__}"
        )
        top.add_argument(
            "--or-console",
            action="store_true",
            help="with no token, open the console instead",
        )
    return top


def _english(about: str) -> str:
    return strings("en").get(about, about)


def declared(name: str, in_console: bool) -> list[Field[Any]]:
    """A subcommand's own arguments, in order."""
    kinds: list[type[Any]] = [TOPICS[name].question] if name in TOPICS else []
    if in_console and name == "solve":
        kinds.append(subcommands.SolveInConsole)
    elif name in _SUBCOMMANDS:
        kinds.append(_SUBCOMMANDS[name][0])
    return [field for kind in kinds for field in fields(kind) if field.metadata]


def _filled(kind: type[Filled], values: Mapping[str, Any]) -> Filled:
    given = {}
    for field in fields(kind):  # type: ignore[arg-type]  # each is a dataclass
        value = values[field.name]
        given[field.name] = streams.read(value) if field.type is bytes else value
    return kind(**given)
