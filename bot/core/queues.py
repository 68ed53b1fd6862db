"""Who waits for what, so that slow work delays nobody else and memory stays bounded.

A job passes up to three gates, in this order:

1. A heavy job takes a place in the heavy queue, or is told that the bot is busy.
2. A job with files waits for a slot, which is leave to hold them in memory.
3. It waits for its lane's thread, which takes jobs in order.

It keeps its place and its slot until its reply is sent, as the reply holds files too.
"""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, contextmanager
from functools import partial

from bot.core import tuning
from bot.core.audience import Audience
from bot.core.jobs import Given, Job, Lane, Pending, Upload
from bot.core.reply import Form, Refusal, Reply
from solvers.text.decoding import Source

LARGE_BYTES = 64 * 1024
HEAVY_PLACES = 12  # jobs, running and waiting
LARGE_SLOTS, SMALL_SLOTS = 2, 32
JOBS_AHEAD = 4  # handed to a thread at once: enough to keep it fed
DOWNLOAD_SECONDS = 15


class _Worker:
    """A lane's thread."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._ahead = asyncio.Semaphore(JOBS_AHEAD)

    async def run(self, work: Callable[[], Reply | Form]) -> Reply | Form:
        # The backlog waits on the loop, not in the thread. A busy loop then hands out
        # jobs more slowly, and so keeps the GIL for the acknowledgements that are due.
        async with self._ahead:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)


class Queues:
    def __init__(self) -> None:
        self._workers = {lane: _Worker() for lane in Lane}
        self._large_slots = asyncio.Semaphore(LARGE_SLOTS)
        self._small_slots = asyncio.Semaphore(SMALL_SLOTS)
        self._heavy_jobs = 0

    async def do(
        self, job: Job, to: Audience, until_sent: AsyncExitStack
    ) -> Reply | Form:
        request = job.request
        given = request.given if isinstance(request, Pending) else []
        sizes = [file.size for file in given if isinstance(file, Upload)]
        large = sum(sizes) > LARGE_BYTES
        lane = Lane.HEAVY if large else job.lane
        if lane is Lane.HEAVY:
            until_sent.enter_context(self._heavy_place())
        if sizes:
            slots = self._large_slots if large else self._small_slots
            await until_sent.enter_async_context(slots)
        if isinstance(request, Pending):
            request = request.build([await _content(each) for each in given])
        work: Callable[[], Reply | Form] = partial(request.reply, to)
        if lane is Lane.INSTANT:
            return work()
        if lane is Lane.HEAVY:
            work = partial(tuning.after_tidying, work)
        return await self._workers[lane].run(work)

    @contextmanager
    def _heavy_place(self) -> Iterator[None]:
        if self._heavy_jobs >= HEAVY_PLACES:
            raise Refusal("busy")
        self._heavy_jobs += 1
        try:
            yield
        finally:
            self._heavy_jobs -= 1


async def _content(given: Given) -> Source:
    if isinstance(given, str):
        return given
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            return await given.download()
    except TimeoutError:
        raise Refusal("download") from None
