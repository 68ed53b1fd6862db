"""The `judgebot` program: the bot itself, or the same replies in a terminal."""

import io
import os
import signal
import sys
from collections.abc import Sequence

from bot.cli import console
from bot.cli.arguments import CommandLine, parse
from bot.cli.streams import BAD_INPUT


def main(argv: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        # The judge's exact bytes, on Windows too.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding="utf-8", errors="backslashreplace", newline="\n"
            )
    line = parse(sys.argv[1:] if argv is None else argv)
    try:
        status = _run(line)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as after `| head`; the flush at exit must not fail again
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def _run(line: CommandLine) -> int:
    if line.command is None:
        return _run_bot(line)
    return console.run(line) if line.command == "console" else console.execute(line)


def _run_bot(line: CommandLine) -> int:
    from bot import config

    try:
        settings = config.load()
        # Until the bot is far enough to handle them itself.
        for stop in signal.SIGTERM, signal.SIGINT:
            signal.signal(stop, lambda *_: os._exit(0))
        from bot import app  # the only way to discord.py

        app.run(settings)
    except config.SettingError as error:
        print(error, file=sys.stderr)
        if line.or_console and isinstance(error, config.MissingToken):
            return console.run(line)
        return BAD_INPUT
    return 0
