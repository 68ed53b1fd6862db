"""A prompt that takes the subcommands, typed as on Discord."""

import io
import re
import shlex
import sys
from contextlib import suppress

from bot.cli import streams
from bot.cli.arguments import CommandLine, parse
from bot.core.errors import error_reply
from bot.core.reply import Refusal
from solvers import InputError

# "n:" in "n:5", unless it is a Windows drive, and the comma in "5, 12"
_DECORATION = re.compile(r"^(n|number|file|problem):(?!\\)|,$")
_FLAGS = {
    "exact:true": "--exact",
    "judge:uva": "--judge=uva",
    "judge:baekjoon": "--judge=baekjoon",
}


def execute(line: CommandLine) -> int:
    try:
        return line.subcommand().run(line.audience)
    except (InputError, Refusal) as error:
        return streams.show(error_reply(line.audience, error))


def run(console: CommandLine) -> int:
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
    return [_FLAGS.get(word.lower()) or _DECORATION.sub("", word) for word in words]
