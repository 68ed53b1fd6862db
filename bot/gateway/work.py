"""Where a reply is made, so that slow work delays nobody else."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import aiohttp
import discord

from bot.gateway import tuning
from bot.replies.audience import Audience
from bot.replies.reply import Form, Refusal, Reply
from solvers.errors import InputError

HEAVY = "heavy"  # the lane of pictures and large inputs
HEAVY_BYTES = 64 * 1024
HEAVY_QUEUE = 12  # jobs, running and waiting
HEAVY_TURNS = 2  # of those, how many may hold large files in memory
SMALL_TURNS = 32  # likewise for small files, which wait but are never refused
LANE_WINDOW = 4  # jobs handed to a thread at once: enough to keep it fed
DOWNLOAD_SECONDS = 15

Result = TypeVar("Result")


@dataclass(frozen=True)
class Work:
    """`make(audience, *args)` gives the reply. An attachment among the args arrives as its bytes.

    A lane is a named thread that takes its work in order, so work that needs the same tables waits for
    one build. With no lane, the work must be instant: it runs on the event loop."""

    make: Callable[..., Reply | Form]
    args: tuple[Any, ...] = ()
    lane: str | None = None
    private: bool = False
    edit: bool = False  # replace the message whose button was pressed


class _Lane:
    def __init__(self) -> None:
        self._thread, self._free = ThreadPoolExecutor(1), asyncio.Semaphore(LANE_WINDOW)

    async def run(self, function: Callable[..., Result], *args: object) -> Result:
        # The backlog waits on the loop, not in the thread. A busy loop then hands out jobs more slowly,
        # and so keeps the GIL for the acknowledgements that are due.
        async with self._free:
            return await asyncio.get_running_loop().run_in_executor(self._thread, function, *args)


class Workshop:
    def __init__(self) -> None:
        self._lanes: dict[str, _Lane] = defaultdict(_Lane)
        self._large_turns, self._small_turns = asyncio.Semaphore(HEAVY_TURNS), asyncio.Semaphore(SMALL_TURNS)
        self._queued = 0

    async def do(self, work: Work, to: Audience, until_sent: AsyncExitStack) -> Reply | Form:
        """A job keeps its turn until its reply is sent, because the reply holds its files."""
        files = [arg for arg in work.args if isinstance(arg, discord.Attachment)]
        for file in files:
            if is_picture(file):
                raise InputError("image")
            to.limits.require_size(file.size)
        large = sum(file.size for file in files) > HEAVY_BYTES
        lane = HEAVY if large else work.lane
        if lane == HEAVY:
            until_sent.enter_context(self._place_in_the_queue())
        if files:
            await until_sent.enter_async_context(self._large_turns if large else self._small_turns)
        args = [await _download(arg) if isinstance(arg, discord.Attachment) else arg for arg in work.args]
        if lane is None:
            return work.make(to, *args)
        if lane == HEAVY:
            return await self._lanes[lane].run(tuning.with_room, work.make, to, *args)
        return await self._lanes[lane].run(work.make, to, *args)

    @contextmanager
    def _place_in_the_queue(self) -> Iterator[None]:
        if self._queued >= HEAVY_QUEUE:
            raise Refusal("busy")
        self._queued += 1
        try:
            yield
        finally:
            self._queued -= 1


def is_picture(file: discord.Attachment) -> bool:
    """A phone's photo may be over the size limit, and that would be the wrong thing to say of it."""
    return (file.content_type or "").startswith("image/")


async def _download(file: discord.Attachment) -> bytes:
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            return await file.read()
    except (discord.HTTPException, aiohttp.ClientError, OSError):
        raise Refusal("download") from None
