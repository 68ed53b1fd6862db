"""How long to wait before trying Discord again.

It resets a token after 1,000 logins in a day, and discord.py reconnects with no pause
in some of its paths."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import suppress

import discord

log = logging.getLogger(__name__)

STEADY_SECONDS = 30  # a connection that lasted this long was no part of an outage


def back_off() -> Iterator[int]:
    """The seconds to wait before each new try."""
    yield from (1, 2, 4, 8, 16, 32, 64)
    while True:
        yield 120


def retry_after(error: Exception) -> float:
    """The wait that a 429 asks for. discord.py ignores one from Cloudflare."""
    if isinstance(error, discord.RateLimited):
        return error.retry_after
    if isinstance(error, discord.HTTPException) and error.status == 429:
        with suppress(KeyError, ValueError):
            return min(float(error.response.headers["Retry-After"]), 24 * 3600)
    return 0


def cause_of(error: Exception) -> str:
    """On one line, and in Discord's own words where it gave some."""
    return " ".join(f"{type(error).__name__}: {error}".split())[:400]


class Pace:
    """Every try at logging in or at opening the gateway waits here first."""

    def __init__(self) -> None:
        self._pauses = back_off()
        self._not_before = 0.0
        self._has_tried = True

    def held(self) -> None:
        """A connection was steady, so the next outage starts with a short pause."""
        self._pauses = back_off()

    def failed(self, what: str, at_least: float = 0) -> None:
        if not self._has_tried and not at_least:
            return  # discord.py can report one failure several times
        seconds = max(next(self._pauses), at_least)
        self._not_before, self._has_tried = time.monotonic() + seconds, False
        asked = ", as its Retry-After header asks" if at_least else ""
        log.warning("%s. Trying again in %.0f s%s.", what, seconds, asked)

    def failed_with(self, error: Exception) -> None:
        self.failed(f"Cannot reach Discord ({cause_of(error)})", retry_after(error))

    async def wait(self) -> None:
        await asyncio.sleep(0)  # the news of a lost connection may still be on the loop
        await asyncio.sleep(self._not_before - time.monotonic())
        self._has_tried = True
