"""A prompt that takes the subcommands, typed as on Discord."""

import io
import re
import shlex
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli import streams
from bot.cli.arguments import parse
from bot.config import SettingError
from bot.core.audience import Audience
from bot.core.errors import error_reply
from bot.core.reply import Refusal
from solvers import InputError
from solvers.text.decoding import utf8
from solvers.turtles.shorthand import ARROW

# An option as Discord shows it: "n:5", "n: 5". "n:\\" would be a Windows drive.
_LABELLED = re.compile(r"^([A-Za-z]+):(?!\\)(.*)")
# "turtles A B C -> C A B", up to its first flag or option.
_TYPED_STACKS = re.compile(
    r"^turtles (?:file:)?(.*?)(?= --[a-z]| (?:private|explain|case|picture):|$)"
)
# Discord's options that are given by their place here. The others are flags.
_BY_PLACE = {
    "nexpr": ["n", "number"],
    "mulgame": ["n"],
    "turtles": ["file"],
    "solve": ["problem", "file"],
    "judge": ["file"],
    "check": ["problem", "input", "output"],
    "cases": ["problem"],
}
_FLAGS = ["mine", "judge", "problem", "case", "picture"]
_SWITCHES = ["exact", "explain", "json"]


def audience(args: Namespace) -> Audience:
    return Audience(args.lang, terminal=True, json=args.json, pictures=False)


def execute(args: Namespace) -> int:
    try:
        return int(args.run(audience(args), args))
    except (InputError, Refusal) as error:
        return streams.show(error_reply(audience(args), error))
    except SettingError as error:
        print(error, file=sys.stderr)
        return streams.BAD_INPUT


def run(console: Namespace) -> int:
    if sys.stdin is None:
        return streams.show(error_reply(audience(console), Refusal("closed_stdin")))
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    interactive = sys.stdin.isatty()
    if interactive:
        with suppress(ImportError):
            import readline  # noqa: F401 (gives input() line editing and history)
        print(audience(console).say("help.console"))
    while True:
        try:
            line = input("> " if interactive else "")
        except EOFError:
            return 0
        line = line.strip().removeprefix("\ufeff").removeprefix("/")
        if line in ("quit", "exit"):
            return 0
        if line:
            # argparse exits once it has said what is wrong.
            with suppress(SystemExit), _arguments(line) as words:
                execute(parse(words, console))
            print(flush=True)


@contextmanager
def _arguments(line: str) -> Iterator[list[str]]:
    """Stacks that are typed in place of a file become one, while the command runs."""
    typed = _TYPED_STACKS.match(line)
    if not (typed and ARROW.search(typed[1])):
        yield _words(line)
        return
    with TemporaryDirectory() as folder:
        file = Path(folder, "input.txt")
        file.write_bytes(utf8(typed[1].strip(" \"'")))
        yield _as_arguments(["turtles", str(file), *line[typed.end() :].split()])


def _words(line: str) -> list[str]:
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    lexer.escape = ""  # a Windows path has backslashes
    try:
        words = list(lexer)
    except ValueError:  # a lone quote is part of a name
        words = line.split()
    return _as_arguments([word.removesuffix(",") for word in words or [""]])


def _as_arguments(words: list[str]) -> list[str]:
    """From Discord's `/nexpr number: 12 n: 5 exact: True` to `nexpr 5 12 --exact`."""
    command, *rest = words
    by_place = _BY_PLACE.get(command, [])
    values, others = _labelled(rest, [*by_place, *_FLAGS, *_SWITCHES, "private"])
    values.pop("private", None)  # here, all is private
    arguments = [command]
    for label in by_place:
        if label in values:
            arguments.append(values.pop(label))
        elif others and not others[0].startswith("--"):
            arguments.append(others.pop(0))
    for label, value in values.items():
        if label in _SWITCHES and value.lower() in ("true", "false"):
            arguments += [f"--{label}"] * (value.lower() == "true")
        else:
            arguments.append(f"--{label}={value}")
    return arguments + others


def _labelled(words: list[str], labels: list[str]) -> tuple[dict[str, str], list[str]]:
    """Each label's value, which runs to the next label or flag; and the other words."""
    values: dict[str, str] = {}
    others, label = [], None
    for word in words:
        if (match := _LABELLED.fullmatch(word)) and match[1].lower() in labels:
            label = match[1].lower()
            values[label] = match[2]
        elif not label or word.startswith("--") or _are_numbers(values[label], word):
            label = None
            others.append(word)
        else:
            values[label] = f"{values[label]} {word}".strip()
    return values, others


def _are_numbers(*words: str) -> bool:
    """As in "n:5 12", where the second is a value of its own."""
    return all(map(str.isdecimal, words))
