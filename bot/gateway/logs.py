"""A log that holds no token and nothing that users wrote."""

import logging
import sys

from bot.config import Settings


class _Formatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        if record.name == "discord.shard":
            # A lost connection is routine, and its traceback says nothing.
            record.exc_info = None
        return super().format(record).replace(self._token, "[token]")


def set_up(settings: Settings) -> None:
    handler = logging.StreamHandler(sys.stdout)  # Railway shows all of stderr as errors
    handler.setFormatter(_Formatter(settings.token))
    handler.addFilter(
        lambda record: "voice will NOT be supported" not in str(record.msg)
    )
    level = logging.getLevelNamesMapping()[settings.log_level]
    # At DEBUG, discord.py logs whole interactions, so only our own loggers go that low.
    logging.basicConfig(handlers=[handler], level=max(level, logging.INFO))
    logging.getLogger("bot").setLevel(level)
