"""Who waits for what, so that slow work delays nobody else and memory stays bounded.

A job passes up to three gates, in this order:

1. A heavy job or a program takes a place in its queue, or hears that the bot is busy.
2. A job with files waits for a slot, which is leave to hold them in memory. A program
   takes every slot for large files, because memory would not do for both.
3. It waits for its lane's thread, which takes jobs in order.

It keeps its place and its slot until its reply is sent, as the reply holds files too.
"""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, contextmanager
from functools import partial

from bot.core import tuning
from bot.core.audience import Audience
from bot.core.jobs import Given, Job, Lane, Pending, Upload
from bot.core.reply import Form, Refusal, Reply
from solvers.text.decoding import Source

LARGE_BYTES = 64 * 1024
HEAVY_PLACES, PROGRAM_PLACES = 12, 9  # jobs, running and waiting
LARGE_SLOTS, SMALL_SLOTS = 2, 32
JOBS_AHEAD = 4  # handed to a thread at once: enough to keep it fed
DOWNLOAD_SECONDS = 15
PAUSE_SECONDS = 2  # the longest that a job stands back for acknowledgements

Bound = Callable[[], Reply | Form | Job]  # work, with its audience and its files


class _Worker:
    """A lane's thread."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._ahead = asyncio.Semaphore(JOBS_AHEAD)

    async def run(self, work: Bound) -> Reply | Form | Job:
        # The backlog waits on the loop, not in the thread. A busy loop then hands out
        # jobs more slowly, and so keeps the GIL for the acknowledgements that are due.
        async with self._ahead:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)


class _Places:
    """A queue's places, of which one person may hold only a few."""

    def __init__(self, places: int, each: int, too_many: Callable[[], Refusal]) -> None:
        self._places, self._each, self._too_many = places, each, too_many
        self._held: Counter[int] = Counter()

    @contextmanager
    def one_for(self, person: int) -> Iterator[None]:
        if self._held[person] >= self._each:
            raise self._too_many()
        if self._held.total() >= self._places:
            raise Refusal("busy")
        self._held += Counter([person])
        try:
            yield
        finally:
            self._held -= Counter([person])  # which forgets whoever holds none


class Queues:
    def __init__(self) -> None:
        self._workers = {lane: _Worker() for lane in Lane}
        self._places = {
            Lane.HEAVY: _Places(
                HEAVY_PLACES, HEAVY_PLACES // 4, lambda: Refusal("your_share")
            ),
            Lane.PROGRAMS: _Places(PROGRAM_PLACES, 1, lambda: Refusal("one_program")),
        }
        self._large_slots = asyncio.Semaphore(LARGE_SLOTS)
        self._small_slots = asyncio.Semaphore(SMALL_SLOTS)
        self._one_program = asyncio.Lock()
        self._in_line: list[Audience] = []  # for their programs; the first one's runs
        # When a download last ran out of time, for each kind of slot.
        self._last_stall = {self._large_slots: -math.inf, self._small_slots: -math.inf}
        self._deferrals, self._paused_until = 0, 0.0

    @contextmanager
    def standing_back(self) -> Iterator[None]:
        """Starts no new job meanwhile, to leave the processor to a deferral."""
        self._deferrals += 1
        self._paused_until = time.monotonic() + PAUSE_SECONDS
        try:
            yield
        finally:
            self._deferrals -= 1

    async def do(
        self, job: Job, to: Audience, person: int, until_sent: AsyncExitStack
    ) -> Reply | Form:
        work = job.work
        given = work.given if isinstance(work, Pending) else []
        sizes = [file.size for file in given if isinstance(file, Upload)]
        large = sum(sizes) > LARGE_BYTES
        lane = Lane.HEAVY if large else job.lane
        if lane in self._places:
            until_sent.enter_context(self._places[lane].one_for(person))
        arrival = time.monotonic()
        slots = self._large_slots if large else self._small_slots
        if sizes:
            await until_sent.enter_async_context(slots)
        if isinstance(work, Pending):
            bound = partial(work.work, to, await self._contents(given, slots, arrival))
        else:
            bound = partial(work, to)
        result = await self._in_lane(lane, bound, to)
        if isinstance(result, Job):
            await until_sent.aclose()
            return await self.do(result, to, person, until_sent)
        return result

    async def _in_lane(
        self, lane: Lane, work: Bound, to: Audience
    ) -> Reply | Form | Job:
        if lane is Lane.INSTANT:
            return work()
        if lane in (Lane.HEAVY, Lane.PROGRAMS):
            work = partial(tuning.after_tidying, work)
        work = partial(self._when_allowed, work)
        if lane is not Lane.PROGRAMS:
            return await self._workers[lane].run(work)
        self._in_line.append(to)
        try:
            self._tell_the_line()
            async with self._one_program, AsyncExitStack() as slots:
                to.progress(to.say("progress.starting"))
                for _ in range(LARGE_SLOTS):
                    await slots.enter_async_context(self._large_slots)
                return await self._workers[lane].run(work)
        finally:
            self._in_line.remove(to)
            self._tell_the_line()

    def _when_allowed(self, work: Bound) -> Reply | Form | Job:
        while self._deferrals and time.monotonic() < self._paused_until:
            time.sleep(0.05)
        return work()

    def _tell_the_line(self) -> None:
        for ahead, to in enumerate(self._in_line[1:], 1):
            to.progress(to.say("progress.waiting", count=ahead))

    async def _contents(
        self, given: Sequence[Given], slots: asyncio.Semaphore, arrival: float
    ) -> list[Source]:
        """Waiting for a slot does not count as downloading, unless the wait was for
        downloads that stalled. Else each pair would take its 15 seconds in turn."""
        now = time.monotonic()
        began = arrival if self._last_stall[slots] > arrival else now
        try:
            async with asyncio.timeout(began + DOWNLOAD_SECONDS - now):
                return [
                    each if isinstance(each, str) else await each.download()
                    for each in given
                ]
        except TimeoutError:
            if time.monotonic() - now > 1:  # this one stalled itself
                self._last_stall[slots] = time.monotonic()
            raise Refusal("download") from None
