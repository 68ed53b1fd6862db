"""The `judgebot` program: the bot itself, or the same replies in a terminal."""

import io
import os
import re
import shlex
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from bot.cli.arguments import parser
from bot.cli.subcommands import BAD_INPUT, execute
from bot.replies.audience import Audience


def main(argv: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # the judge's exact bytes, on Windows too
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    args = parser().parse_args(argv)
    try:
        status = {None: _run_bot, "console": _console}.get(args.command, execute)(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as after `| head`; the flush at exit must not fail again
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def _run_bot(args: Namespace) -> int:
    from bot import config

    try:
        settings = config.load()
        for stop in signal.SIGTERM, signal.SIGINT:  # until the bot is far enough to handle them itself
            signal.signal(stop, lambda *_: os._exit(0))
        from bot import app  # the only way to discord.py

        app.run(settings)
    except config.SettingError as error:
        print(error, file=sys.stderr)
        if args.or_console and isinstance(error, config.MissingToken):
            return _console(parser().parse_args(["console"]))
        return BAD_INPUT
    return 0


def _console(args: Namespace) -> int:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    interactive = sys.stdin.isatty()
    if interactive:
        with suppress(ImportError):
            import readline  # noqa: F401 (gives input() line editing and history)
        print(Audience(args.lang, terminal=True).say("help.console"))
    commands = parser(console=args)
    while True:
        try:
            words = _words(input("> " if interactive else ""))
        except EOFError:
            return 0
        if words in (["quit"], ["exit"]):
            return 0
        if words:
            with suppress(SystemExit):  # argparse has said what is wrong
                execute(commands.parse_args(words))
            print(flush=True)


def _words(line: str) -> list[str]:
    line = line.strip().removeprefix("\ufeff").removeprefix("/")
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.escape, lexer.commenters = True, "", ""  # a Windows path has backslashes
    try:
        words = list(lexer)
    except ValueError:  # a lone quote is part of a name
        words = line.split()
    # Take "5, 12", and options as Discord shows them: "n:5 number:12 exact:true".
    flags = {"exact:true": "--exact", "judge:uva": "--judge=uva", "judge:baekjoon": "--judge=baekjoon"}
    return [
        flags.get(word.lower()) or re.sub(r"^(n|number|file|problem):(?!\\)|,$", "", word) for word in words
    ]
