"""The front desk, which every interaction passes.

It counts the person's requests, hands the job to the queues, and has the reply sent.
Discord wants a first response within 3 seconds, so if the job is slow it shows
"thinking" meanwhile. It is also the one place where an error becomes a reply."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, nullcontext, suppress
from dataclasses import replace
from typing import Any

import aiohttp
import discord

from bot.core.audience import Audience
from bot.core.errors import apology, error_reply, without_files
from bot.core.jobs import Job
from bot.core.limiter import Limiter
from bot.core.queues import Queues
from bot.core.reply import Form, Outcome, Refusal, Reply
from bot.core.strings import language_for
from bot.features.court import Court
from bot.features.share import with_share_button
from bot.gateway.routing import Press, Routes, find_route
from bot.gateway.sending import Sender
from solvers.text.errors import InputError

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5  # of Discord's 3 seconds; the rest is for the network and one retry
# When a crowd meets a host that gives us a fraction of a core, deferring them all takes
# most of the 3 seconds. Nor can the host's clock tell how long a request stood unread.
# So look early at how much processor time we get.
CROWD, LOOK_AFTER, STARVED_BELOW = 8, 0.4, 0.35
PROGRESS_EVERY = 2
SEND_SECONDS = 45  # a stalled upload must give up its turn

_AUTOMOD = 200_000
_UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)


class Desk:
    def __init__(self, routes: Routes, court: Court) -> None:
        self.court = court
        self._routes, self._limiter, self._queues = routes, Limiter(), Queues()
        self._serving: set[asyncio.Task[Any]] = set()
        self._working: set[asyncio.Task[Any]] = set()
        self._unanswered = 0

    async def route(self, interaction: discord.Interaction) -> None:
        press = Press(interaction, self._routes)
        try:
            custom_id, plan = find_route(press.custom_id, self._routes)
        except Refusal as refusal:
            await self.refuse(interaction, refusal)
        else:
            await self.serve(interaction, custom_id.action, lambda: plan(press))

    async def refuse(self, interaction: discord.Interaction, error: Exception) -> None:
        """For what went wrong before there was any work to do."""

        def plan() -> Job:
            raise error

        await self.serve(interaction, "unknown", plan)

    async def serve(
        self, interaction: discord.Interaction, name: str, plan: Callable[[], Job]
    ) -> None:
        _track(self._serving, asyncio.current_task())
        started = time.monotonic()
        sender = Sender(interaction)
        to = Audience(
            language_for(interaction.locale.value),
            progress=lambda text: setattr(sender, "progress", text),
        )
        async with AsyncExitStack() as until_sent:
            making = asyncio.create_task(self._make(plan, to, sender, until_sent))
            _track(self._working, making)
            try:
                await self._in_time(making, sender)
                outcome = await _deliver(making, to, sender)
            except _UNDELIVERED as error:
                # Not the error's text: it can hold the interaction's token.
                outcome = (
                    f"undelivered ({getattr(error, 'status', type(error).__name__)})"
                )
                # A thread cannot be cancelled, so its job keeps its slots to the end.
                await asyncio.wait([making])
        log.info("%s %s %.0f ms", name, outcome, (time.monotonic() - started) * 1000)

    async def _make(
        self,
        plan: Callable[[], Job],
        to: Audience,
        sender: Sender,
        until_sent: AsyncExitStack,
    ) -> Reply | Form:
        try:
            if wait := self._limiter.wait(sender.interaction.user.id, time.monotonic()):
                raise Refusal("too_fast", seconds=math.ceil(wait))
            job = plan()
            sender.private, sender.edit = job.private, job.edit
            reply = await self._queues.do(
                job, to, sender.interaction.user.id, until_sent
            )
            # Only private messages have buttons that edit them.
            if isinstance(reply, Reply) and (job.private or job.edit or reply.private):
                return with_share_button(reply, to)
            return reply
        except (InputError, Refusal) as error:
            # Their frames hold the whole input.
            error.__traceback__ = error.__context__ = None
            return error_reply(to, error)
        except Exception:
            log.exception("Unexpected error")
            return apology(to)

    async def _in_time(
        self, making: asyncio.Task[Reply | Form], sender: Sender
    ) -> None:
        """The first response fixes a reply's privacy, so defer only at need."""
        started, computed = time.monotonic(), time.process_time()
        self._unanswered += 1
        crowded = self._unanswered > CROWD
        try:
            await asyncio.wait([making], timeout=LOOK_AFTER)
            waited, used = time.monotonic() - started, time.process_time() - computed
            starved = crowded and used < STARVED_BELOW * waited
            if not (making.done() or starved):
                await asyncio.wait([making], timeout=max(DEFER_AFTER - waited, 0))
        finally:
            self._unanswered -= 1
        if not making.done():
            with self._queues.standing_back() if starved else nullcontext():
                await sender.defer()
            while (await asyncio.wait([making], timeout=PROGRESS_EVERY))[1]:
                await sender.show_progress()

    async def finish(self, seconds: float, last_words: float) -> None:
        """Waits for the answers in flight. After that, people are told to try again."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._serving:
                    await asyncio.wait(self._serving)
        for task in self._working:
            task.cancel()
        self.court.sandbox.close()
        if self._serving:
            await asyncio.wait(self._serving, timeout=last_words)


async def _deliver(
    making: asyncio.Task[Reply | Form], to: Audience, sender: Sender
) -> str:
    """Sends the reply, or something plainer if that fails. Gives the outcome."""
    reply = (
        error_reply(to, Refusal("restarting"))
        if making.cancelled()
        else making.result()
    )
    while True:
        try:
            async with asyncio.timeout(SEND_SECONDS):
                await sender.send(reply)
            return "form" if isinstance(reply, Form) else reply.outcome
        except Exception as error:
            if not (plainer := _instead_of(reply, error, to)):
                raise
            reply = plainer


def _instead_of(reply: Reply | Form, error: Exception, to: Audience) -> Reply | None:
    if isinstance(reply, Reply) and reply.outcome is Outcome.FAILED:
        return None  # even the apology failed
    if isinstance(error, discord.HTTPException) and error.status in (400, 403, 413):
        log.error(
            "Discord refused a reply: status %s, code %s", error.status, error.code
        )
        if error.code == _AUTOMOD:
            return replace(apology(to), text=to.say("refusal.automod"))
        if isinstance(reply, Reply) and reply.files:
            return without_files(to, reply)
    elif isinstance(error, TimeoutError) and isinstance(reply, Reply) and reply.files:
        return without_files(to, reply)  # the upload stalled
    elif isinstance(error, _UNDELIVERED):
        return None  # an apology would fare no better
    else:
        log.error("Unexpected error", exc_info=error)
    return apology(to)


def _track(tasks: set[asyncio.Task[Any]], task: asyncio.Task[Any] | None) -> None:
    if task:
        tasks.add(task)
        task.add_done_callback(tasks.discard)
