"""The `judgebot` program: the bot itself, or the same replies in a terminal."""

import io
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import TextIO

from bot import config
from bot.cli import console
from bot.cli.arguments import audience, execute, parse
from bot.cli.streams import BAD_INPUT, reason, show
from bot.core.reply import Refusal, error_reply


def main(argv: Sequence[str] | None = None) -> int:
    sys.stderr = sys.stderr or io.StringIO()  # it is None when it was closed
    for stream in sys.stdout, sys.stderr:
        # The judge's exact bytes, on Windows too.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding="utf-8", errors="backslashreplace", newline="\n"
            )
    args = Namespace(lang="en", json=False)
    try:
        if sys.stdout is None:
            raise OSError("standard output is closed")
        try:
            args = parse(sys.argv[1:] if argv is None else argv)
            if args.command is None:
                return _run_bot(args)
            return console.run(args) if args.command == "console" else execute(args)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as after `| head`
        _silence(sys.stdout)
        return 141
    except OSError as error:  # a full disk, say; it must not pass for a verdict
        _silence(sys.stdout)
        try:
            refusal = Refusal("system", reason=reason(error))
            return show(error_reply(audience(args), refusal))
        except OSError:
            _silence(sys.stderr)
            return BAD_INPUT


def _silence(stream: TextIO | None) -> None:
    """Points a broken stream at nothing, so that the flush at exit does not fail."""
    if stream:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _run_bot(args: Namespace) -> int:
    try:
        settings = config.load()
        # Until the bot is far enough to handle them itself.
        for stop in signal.SIGTERM, signal.SIGINT:
            signal.signal(stop, lambda *_: os._exit(0))
        from bot import app  # the only way to discord.py

        app.run(settings)
    except config.SettingError as error:
        print(error, file=sys.stderr)
        if args.or_console and isinstance(error, config.MissingToken):
            return console.run(args)
        return BAD_INPUT
    return 0
