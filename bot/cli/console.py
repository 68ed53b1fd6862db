"""A prompt that takes the subcommands, with or without Discord's slash."""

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
from bot.cli.arguments import audience, execute, parse
from bot.core.reply import Refusal, error_reply
from solvers.text.decoding import utf8
from solvers.turtles.parsing import ARROW

_TYPED_STACKS = re.compile(r"^turtles (.*?)(?= --[a-z]|$)")  # up to the first option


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
        yield ["turtles", str(file), *line[typed.end() :].split()]


def _words(line: str) -> list[str]:
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    lexer.escape = ""  # a Windows path has backslashes
    try:
        words = list(lexer)
    except ValueError:  # a lone quote is part of a name
        words = line.split()
    return [word.removesuffix(",") for word in words or [""]]
