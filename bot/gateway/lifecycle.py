"""The life of the process: connect however long it takes, and stop within 4 seconds."""

import asyncio
import logging
import os
import signal
import threading
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress

import discord

from bot.config import GET_A_TOKEN, SettingError, Settings
from bot.core import tuning
from bot.features.court import Court
from bot.gateway import logs, registration
from bot.gateway.client import Client, Commands
from bot.gateway.desk import Desk
from bot.gateway.pacing import Pace
from bot.gateway.routing import Routes

log = logging.getLogger(__name__)

# Seconds after the signal. Fly.io kills at 5.
FINISH_BY, LAST_WORDS, EXIT_BY = 2.5, 0.8, 3.6

_REJECTED = f"Discord rejected DISCORD_TOKEN. {GET_A_TOKEN}"
_CLOSE_CODES = {
    4004: _REJECTED,
    4010: "Discord rejected SHARD_IDS or SHARD_COUNT.",
    4011: "The bot is in too many servers for SHARD_COUNT. Raise it, or unset it.",
}


def run(settings: Settings, commands: Commands, routes: Routes, court: Court) -> None:
    """Returns after SIGTERM or SIGINT. Raises SettingError if retrying cannot help."""
    logs.set_up(settings)
    tuning.apply()
    asyncio.run(_Process(settings, commands, routes, court).run())


class _Process:
    def __init__(
        self, settings: Settings, commands: Commands, routes: Routes, court: Court
    ) -> None:
        self.settings, self.commands = settings, commands
        self.desk = Desk(routes, court)
        self.client: Client | None = None

    async def run(self) -> None:
        stopping = asyncio.Event()
        _on_stop_signal(stopping.set)
        async with AsyncExitStack() as stack:
            if self.settings.port:
                # aiohttp's server costs memory, so only when it is wanted.
                from bot.gateway import health

                await stack.enter_async_context(
                    health.serving(
                        self.settings.port,
                        lambda: bool(self.client and self.client.healthy),
                    )
                )
            connection = asyncio.create_task(self._stay_connected())
            connection.add_done_callback(lambda _: stopping.set())
            await stopping.wait()
            if not connection.done():
                await self._stop(connection)
            with suppress(asyncio.CancelledError):
                await connection

    async def _stop(self, connection: asyncio.Task[None]) -> None:
        log.info("Stopping")
        # Python would wait for a thread that is still computing.
        last_resort = threading.Timer(EXIT_BY, os._exit, [0])
        last_resort.daemon = True
        last_resort.start()
        await self.desk.finish(FINISH_BY, LAST_WORDS)
        connection.cancel()
        if self.client:
            await self.client.shut_down()

    async def _stay_connected(self) -> None:
        """Only a bad setting ends this. A crash loop could get the token reset."""
        pace = Pace()
        while True:
            await pace.wait()
            # One that failed cannot be reused.
            self.client = Client(self.settings, self.commands, self.desk, pace)
            try:
                return await self._serve(self.client)
            except discord.LoginFailure:
                raise SettingError(_REJECTED) from None
            except discord.ConnectionClosed as error:
                # discord.py lets out only the codes that no new login could cure.
                other = f"Discord closed the gateway for good, with code {error.code}."
                raise SettingError(_CLOSE_CODES.get(error.code, other)) from None
            except Exception as error:
                pace.failed_with(error)

    async def _serve(self, client: Client) -> None:
        async with client:
            await client.login(self.settings.token)
            assert client.application  # the login has fetched it
            registration.advise(client.application)
            opening = asyncio.create_task(self._open_the_court(client))
            registering = None
            if self.settings.holds_shard_zero:
                registering = asyncio.create_task(
                    registration.register(client.tree, client.application)
                )
            try:
                await client.stay_connected()
            finally:
                opening.cancel()
                if registering:
                    registering.cancel()

    async def _open_the_court(self, client: Client) -> None:
        """That takes seconds of CPU, which must not delay the connection."""
        await client.wait_for("shard_connect")
        self.desk.court.open()


def _on_stop_signal(callback: Callable[[], None]) -> None:
    loop = asyncio.get_running_loop()
    for stop in signal.SIGTERM, signal.SIGINT:
        try:
            loop.add_signal_handler(stop, callback)
        except NotImplementedError:  # Windows
            signal.signal(
                stop, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(callback)
            )
