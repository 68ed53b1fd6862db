"""Presses and forms, routed by custom id alone, so that they outlive the process."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any, TypeVar, cast

import aiohttp
import discord

from bot.core.ids import VERSION, CustomId
from bot.core.jobs import Given, Job, Upload
from bot.core.reply import Button, Refusal

Value = TypeVar("Value")
Id = TypeVar("Id", bound=CustomId)


def upload_of(file: discord.Attachment) -> Upload:
    async def download() -> bytes:
        try:
            return await file.read()
        except (discord.HTTPException, aiohttp.ClientError, OSError):
            raise Refusal("download") from None

    # A Korean name can arrive as hex, with the real one, less its suffix, as the title.
    suffix = PurePath(file.filename).suffix
    name = file.title.removesuffix(suffix) + suffix if file.title else file.filename
    return Upload(name, file.size, file.content_type or "", download, file.description)


def posted_in(message: discord.Message) -> tuple[str, list[Upload]]:
    """The text and the files of a message, or of the one that it forwards."""
    posted = message.message_snapshots[0] if message.message_snapshots else message
    return posted.content, list(map(upload_of, posted.attachments))


def replied_to(message: discord.Message) -> discord.Message | None:
    """Discord may send it along, but need not."""
    found = message.reference.resolved if message.reference else None
    return found if isinstance(found, discord.Message) else None


def link_to(message: discord.Message, interaction: discord.Interaction) -> str:
    place = f"{interaction.guild_id or '@me'}/{interaction.channel_id}/{message.id}"
    return f"https://discord.com/channels/{place}"


def is_forced_private(interaction: discord.Interaction) -> bool:
    """Where the server lacks the app, posting takes Use External Apps."""
    is_guest = interaction.guild_id and interaction.is_user_integration()
    is_allowed = (
        interaction.is_guild_integration() or interaction.permissions.use_external_apps
    )
    return bool(is_guest) and not is_allowed


def upload_id(field: str) -> str:
    """The id of the upload field that goes with a form's text box."""
    return f"{field}-file"


@dataclass(frozen=True)
class Press:
    """A pressed button, a pick from a menu or a submitted form."""

    interaction: discord.Interaction
    routes: "Routes"

    @property
    def _data(self) -> dict[str, Any]:
        return cast(dict[str, Any], self.interaction.data)

    @property
    def custom_id(self) -> str:
        return str(self._data.get("custom_id"))

    def picked(self, read: Callable[[str], Value]) -> Value:
        try:
            (value,) = self._data.get("values", [])
            return read(value)
        except ValueError:
            raise Refusal("stale") from None

    def posted(self) -> tuple[str, list[Upload]]:
        """The text and the files of the message that carries the button."""
        if not self.interaction.message:
            raise Refusal("stale")
        return posted_in(self.interaction.message)

    def buttons(self) -> list[Button]:
        """Those of that message that we still know."""
        message, found = self.interaction.message, []
        rows = message.components if message else []
        for item in (item for row in rows for item in getattr(row, "children", [])):
            if isinstance(item, discord.Button) and item.label and item.custom_id:
                with suppress(Refusal):
                    custom_id, _ = find_route(item.custom_id, self.routes)
                    found.append(Button(item.label, custom_id))
        return found

    def attached(self, name: str) -> Upload:
        _, uploads = self.posted()
        for file in uploads:
            if file.name == name:
                return file
        raise Refusal("file_gone")

    def filled(self, field: str) -> Given:
        """What was pasted or uploaded for a form's field, or else an empty text."""
        parts = [row.get("component", {}) for row in self._data.get("components", [])]
        items = {part.get("custom_id"): part for part in parts}
        text: str = items.get(field, {}).get("value") or ""
        uploads = items.get(upload_id(field), {}).get("values")
        if not uploads:
            return text if text.strip() else ""
        if text.strip():
            raise Refusal(f"both_{field}")
        # discord.py builds these only for a Modal that it has kept, and we keep none.
        data = self._data["resolved"]["attachments"][uploads[0]]
        return upload_of(discord.Attachment(data=data, state=self.interaction._state))

    def required(self, field: str) -> Given:
        if not (given := self.filled(field)):
            raise Refusal(f"no_{field}")
        return given


Found = tuple[CustomId, Callable[[Press], Job]]


@dataclass(frozen=True)
class Route:
    action: str
    read: Callable[[Sequence[str]], Found]


Routes = Sequence[Route]


def route(kind: type[Id], plan: Callable[[Press, Id], Job]) -> Route:
    """What to do when an id of this kind comes back. mypy checks that the two fit."""

    def read(fields: Sequence[str]) -> Found:
        custom_id = kind.read(fields)
        return custom_id, lambda press: plan(press, custom_id)

    return Route(kind.action, read)


def find_route(custom_id: str, routes: Routes) -> Found:
    try:
        version, action, *fields = custom_id.split(":")
        (found,) = (r for r in routes if (VERSION, r.action) == (version, action))
        return found.read(fields)
    except ValueError:
        raise Refusal("stale") from None
