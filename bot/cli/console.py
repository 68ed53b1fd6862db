"""A prompt that takes the subcommands, typed as on Discord."""

import io
import re
import shlex
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from bot.cli import streams
from bot.cli.arguments import CommandLine, declared, parse
from bot.core.errors import error_reply
from bot.core.reply import Refusal
from solvers import InputError

# An option as Discord shows it: "n:5", "n: 5". "n:\\" would be a Windows drive.
_LABELLED = re.compile(r"([A-Za-z]+):(?!\\)(.*)")


def execute(line: CommandLine) -> int:
    try:
        return line.subcommand().run(line.audience)
    except (InputError, Refusal) as error:
        return streams.show(error_reply(line.audience, error))


def run(console: CommandLine) -> int:
    if sys.stdin is None:
        return streams.show(error_reply(console.audience, Refusal("closed_stdin")))
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    interactive = sys.stdin.isatty()
    if interactive:
        with suppress(ImportError):
            import readline  # noqa: F401 (gives input() line editing and history)
        print(console.audience.say("help.console"))
    while True:
        try:
            words = _words(input("> " if interactive else ""))
        except EOFError:
            return 0
        if words in (["quit"], ["exit"]):
            return 0
        if words:
            with suppress(SystemExit):  # argparse has said what is wrong
                execute(parse(words, console))
            print(flush=True)


def _words(line: str) -> list[str]:
    line = line.strip().removeprefix("\ufeff").removeprefix("/")
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    lexer.escape = ""  # a Windows path has backslashes
    try:
        words = list(lexer)
    except ValueError:  # a lone quote is part of a name
        words = line.split()
    return _as_arguments([word.removesuffix(",") for word in words]) if words else []


def _as_arguments(words: list[str]) -> list[str]:
    """From Discord's `/nexpr number: 12 n: 5 exact: True` to `nexpr 5 12 --exact`."""
    command, *rest = words
    known: dict[str, Mapping[str, Any]] = {
        _label(field.metadata): field.metadata
        for field in declared(command, in_console=True)
    }
    known["judge"] = {"flags": ["--judge"]}  # every subcommand takes it
    values, others = _labelled(rest, [*known, "private"])  # here, all is private
    if not values:
        return words
    arguments = [command]
    for label, declaration in known.items():
        flags, value = declaration["flags"], values.get(label)
        is_switch = declaration.get("action") == "store_true"
        if value is None:
            if not flags and others and not others[0].startswith("--"):
                arguments.append(others.pop(0))  # it was given by its place
        elif is_switch and value.lower() in ("true", "false"):
            arguments += flags if value.lower() == "true" else []
        else:
            arguments.append(f"{flags[0]}={value}" if flags else value)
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


def _label(declaration: Mapping[str, Any]) -> str:
    name: str = (
        declaration["flags"][0] if declaration["flags"] else declaration["metavar"]
    )
    return name.lstrip("-").lower()
