"""The connection to Discord, and what a command needs to be declared and answered."""

import time
from collections.abc import Callable, Sequence
from typing import Any, cast

import discord
import yarl
from aiohttp import ClientWebSocketResponse
from discord import app_commands
from discord.app_commands import locale_str

from bot.config import Settings
from bot.core.jobs import Job
from bot.core.reply import Refusal
from bot.core.strings import strings
from bot.features.court import Court
from bot.gateway.desk import Desk
from bot.gateway.pacing import STEADY_SECONDS, Pace

Commands = Sequence[app_commands.Command[Any, ..., Any] | app_commands.ContextMenu]


def described(key: str) -> locale_str:
    """A command's or an option's description, in every language."""
    return locale_str(strings("en")[key], key=key)


async def respond(interaction: discord.Interaction, plan: Callable[[], Job]) -> None:
    """`plan` is called inside the desk's error handler, so it may refuse."""
    name = interaction.command.name if interaction.command else "unknown"
    await cast(Client, interaction.client).desk.serve(interaction, f"/{name}", plan)


def court_of(interaction: discord.Interaction) -> Court:
    return cast(Client, interaction.client).desk.court


class _Tree(app_commands.CommandTree["Client"]):
    async def on_error(
        self,
        interaction: discord.Interaction["Client"],
        error: app_commands.AppCommandError,
    ) -> None:
        outdated = isinstance(
            error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
        )
        await self.client.desk.refuse(
            interaction, Refusal("stale") if outdated else error
        )


class _LaunchFailed(Exception):
    """Raised by the call that discord.py nests in `launch_shard` to try again."""


class Client(discord.AutoShardedClient):
    def __init__(
        self, settings: Settings, commands: Commands, desk: Desk, pace: Pace
    ) -> None:
        shards: dict[str, Any] = {
            "shard_count": settings.shard_count,
            "shard_ids": list(settings.shard_ids) if settings.shard_ids else None,
        }
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,  # past this it raises, and holds up no other call
            **shards,
        )
        self.settings, self.desk, self.tree = settings, desk, _Tree(self)
        self._pace = pace
        self._staying = False  # whether `close` should end only the gateway
        self._newest_socket: ClientWebSocketResponse | None = None
        self._up: dict[int, float] = {}  # each connected shard, and since when
        self._launching: set[int] = set()
        for command in commands:
            self.tree.add_command(command)
        # Each of discord.py's ways to reconnect ends in this call, so pace them here.
        open_socket = self.http.ws_connect

        async def paced(url: str, *, compress: int = 0) -> ClientWebSocketResponse:
            await pace.wait()
            self._newest_socket = await open_socket(url, compress=compress)
            return self._newest_socket

        self.http.ws_connect = paced  # type: ignore[method-assign]

    @property
    def healthy(self) -> bool:
        """Whether every shard of this process is connected."""
        wanted = len(self.shard_ids or ()) or self.shard_count
        return bool(self._up) and len(self._up) == wanted

    async def stay_connected(self) -> None:
        """Returns after `shut_down`. Raises ConnectionClosed for a code that is final.

        discord.py resumes a dropped gateway. Where that fails, its own retries can wait
        17 minutes or end in an exception, so we switch them off and start afresh
        here."""
        self._staying = True
        try:
            while not self.is_closed():
                try:
                    await self.connect(reconnect=False)
                except discord.ConnectionClosed:
                    raise
                except Exception as error:
                    self._pace.failed_with(error)
                await self._pace.wait()
                await self._async_setup_hook()  # forgets what the old shards had queued
        finally:
            self._staying = False

    async def shut_down(self) -> None:
        self._staying = False
        await self.close()

    async def close(self) -> None:
        """discord.py calls this when it gives up. Replies in flight need the HTTP
        session, so then only the gateway closes."""
        if self._staying:
            for shard in self.shards.values():
                await shard.disconnect()
        else:
            await super().close()
        if self._newest_socket:  # discord.py forgets one whose first frame was junk
            await self._newest_socket.close()

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        """discord.py retries by recursion, until the stack runs out. Make it a loop."""
        if shard_id in self._launching:
            raise _LaunchFailed
        self._launching.add(shard_id)
        while True:
            try:
                await super().launch_shard(gateway, shard_id, initial=initial)
                break
            except _LaunchFailed:
                self._pace.failed(f"Shard {shard_id} could not open the gateway")
        self._launching.remove(shard_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (
            discord.InteractionType.component,
            discord.InteractionType.modal_submit,
        ):
            await self.desk.route(interaction)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._up[shard_id] = time.monotonic()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._up[shard_id] = time.monotonic()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        now = time.monotonic()
        if now - self._up.pop(shard_id, now) > STEADY_SECONDS:
            self._pace.held()  # and it may resume at once
        else:
            self._pace.failed(f"Shard {shard_id} lost the gateway")
