"""The connection to Discord, and the registration of the commands."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from typing import Any, cast

import discord
import yarl
from discord import app_commands
from discord.app_commands import locale_str

from bot.config import Settings
from bot.core.jobs import Job
from bot.core.reply import Refusal
from bot.core.strings import language_of, strings
from bot.gateway.desk import Desk
from bot.running.program import Host

log = logging.getLogger(__name__)

Commands = Sequence[app_commands.Command[Any, ..., Any] | app_commands.ContextMenu]


def described(key: str) -> locale_str:
    """A command's or an option's description, in every language."""
    return locale_str(strings("en")[key], key=key)


async def respond(interaction: discord.Interaction, plan: Callable[[], Job]) -> None:
    """`plan` is called inside the desk's error handler, so it may refuse."""
    name = interaction.command.name if interaction.command else "unknown"
    await cast(Client, interaction.client).desk.serve(interaction, f"/{name}", plan)


def host_of(interaction: discord.Interaction) -> Host | None:
    """Where this bot runs programs, if it does."""
    sandbox = cast(Client, interaction.client).desk.sandbox
    return sandbox.host if sandbox else None


def back_off() -> Iterator[int]:
    """The seconds to wait before each new try."""
    yield from (1, 2, 4, 8, 16, 32, 64)
    while True:
        yield 120


class _Translator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        language = language_of(locale.value)
        return (
            strings(language).get(string.extras.get("key", ""))
            if language != "en"
            else None
        )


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
    pass


class Client(discord.AutoShardedClient):
    def __init__(self, settings: Settings, commands: Commands, desk: Desk) -> None:
        shards: dict[str, Any] = {
            "shard_count": settings.shard_count,
            "shard_ids": list(settings.shard_ids) if settings.shard_ids else None,
        }
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **shards,
        )
        self.settings, self.desk, self.tree = settings, desk, _Tree(self)
        self._up: set[int] = set()
        self._launching: set[int] = set()
        for command in commands:
            self.tree.add_command(command)

    @property
    def healthy(self) -> bool:
        """Whether every shard of this process is connected."""
        return bool(self._up) and len(self._up) == (
            len(self.shard_ids or ()) or self.shard_count
        )

    async def setup_hook(self) -> None:
        app = self.application
        assert app is not None  # login has fetched it
        for_users = app.user_integration_config is not None
        for_servers = app.guild_integration_config is not None or not for_users
        link = f"https://discord.com/oauth2/authorize?client_id={app.id}"
        if for_servers:
            log.info(
                "Add the bot to a server: "
                "%s&scope=bot+applications.commands&integration_type=0",
                link,
            )
        if for_users:
            log.info(
                "Add it to your account: "
                "%s&scope=applications.commands&integration_type=1",
                link,
            )
        else:
            log.warning(
                "User installs are off, so nobody can add the bot to their account. "
                "To switch them on, tick Installation > User Install at "
                "https://discord.com/developers/applications/%s/installation "
                "and restart the bot.",
                app.id,
            )
        if self.settings.holds_shard_zero:
            self.tree.allowed_installs = app_commands.AppInstallationType(
                guild=for_servers, user=for_users
            )
            self.tree.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=for_users
            )
            await self.tree.set_translator(_Translator())
            log.info("Registered %d commands", len(await self.tree.sync()))

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        """discord.py retries by calling this again from within, at a fixed pace, until
        the stack runs out. Turn that into a loop that backs off."""
        if shard_id in self._launching:
            raise _LaunchFailed
        self._launching.add(shard_id)
        for seconds in back_off():
            try:
                await super().launch_shard(gateway, shard_id, initial=initial)
                break
            except _LaunchFailed:
                await asyncio.sleep(seconds)
        self._launching.remove(shard_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (
            discord.InteractionType.component,
            discord.InteractionType.modal_submit,
        ):
            await self.desk.route(interaction)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._up.add(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._up.add(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._up.discard(shard_id)
