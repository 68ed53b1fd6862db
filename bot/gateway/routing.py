"""Presses and submitted forms, routed by custom id alone, so that they outlive the process."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar, cast

import discord

from bot.gateway.work import Work
from bot.replies.actions import Action
from bot.replies.reply import Refusal

Value = TypeVar("Value")


@dataclass(frozen=True)
class Press:
    """A pressed button, a pick from a menu or a submitted form."""

    interaction: discord.Interaction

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

    def attached(self, name: str) -> discord.Attachment:
        """A file on the message that carries the button."""
        message = self.interaction.message
        file = discord.utils.get(message.attachments, filename=name) if message else None
        if file is None:
            raise Refusal("file_gone")
        return file

    def filled(self, field: str) -> str | discord.Attachment | None:
        """What was pasted or uploaded for a form's field."""
        items = {
            item.get("custom_id"): item
            for row in self._data.get("components", [])
            for item in [row.get("component", {})]
        }
        text: str = items.get(field, {}).get("value") or ""
        uploads = items.get(upload_id(field), {}).get("values")
        if not uploads:
            return text if text.strip() else None
        if text.strip():
            raise Refusal(f"both_{field}")
        # discord.py builds these only for a Modal that it has kept, and we keep none.
        data = self._data["resolved"]["attachments"][uploads[0]]
        return discord.Attachment(data=data, state=self.interaction._state)

    def required(self, field: str) -> str | discord.Attachment:
        if (given := self.filled(field)) is None:
            raise Refusal(f"no_{field}")
        return given


def upload_id(field: str) -> str:
    return f"{field}-file"


Routes = Mapping[Action, Callable[..., Work]]  # each takes the Press and then the id's fields
