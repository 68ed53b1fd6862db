"""A Reply or a Form, as discord.py's objects and calls.

Every view and form is stopped before it is sent. discord.py would otherwise keep it in
memory, and routing.py needs nothing kept."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from io import BytesIO
from typing import Any

import aiohttp
import discord
from discord import ui

from bot.core.reply import Button, Form, Reply
from bot.gateway.routing import upload_id

_ALREADY_ACKNOWLEDGED, _ALREADY_DELETED = 40060, 10008
_TRIES = 4
# The deadline counts the upload too, so larger files follow the first response.
_FIRST_RESPONSE_BYTES = 256 * 1024


class Stage(Enum):
    """What Discord has had from us. The first response fixes what can follow."""

    NOTHING = auto()
    THINKING_IN_PUBLIC = auto()  # "thinking…" shows, to be replaced by the reply
    THINKING_IN_PRIVATE = auto()
    WITHDRAWN = auto()  # a public "thinking…" is deleted, since the reply is private
    UPDATING = auto()  # the pressed message waits for its edit


@dataclass
class Sender:
    """The one message of an interaction."""

    interaction: discord.Interaction
    private: bool = False
    edit: bool = False  # replace the message whose button was pressed
    stage: Stage = Stage.NOTHING
    progress: str = ""  # any thread may set it
    _shown: str = ""

    async def defer(self) -> None:
        response = self.interaction.response
        await _surely(
            lambda: response.defer(ephemeral=self.private, thinking=not self.edit)
        )
        if self.edit:
            self.stage = Stage.UPDATING
        elif self.private:
            self.stage = Stage.THINKING_IN_PRIVATE
        else:
            self.stage = Stage.THINKING_IN_PUBLIC

    async def show_progress(self) -> None:
        """In place of "thinking", if there is news. The reply will replace it."""
        if self.progress != self._shown and not self.edit:
            self._shown = self.progress
            with suppress(discord.DiscordException, aiohttp.ClientError, OSError):
                await self.interaction.edit_original_response(
                    content=f"⏳ {self._shown}"
                )

    async def send(self, reply: Reply | Form) -> None:
        if isinstance(reply, Form):
            await _surely(lambda: self.interaction.response.send_modal(_modal(reply)))
            return
        self.private = self.private or reply.private
        size = sum(len(file.data) for file in reply.files)
        if self.stage is Stage.NOTHING and size > _FIRST_RESPONSE_BYTES:
            await self.defer()
        if self.stage is Stage.THINKING_IN_PUBLIC and self.private:
            await _surely(self.interaction.delete_original_response)
            self.stage = Stage.WITHDRAWN
        await _surely(lambda: self._send_with_files(reply))

    async def _send_with_files(self, reply: Reply) -> None:
        files = [
            discord.File(BytesIO(file.data), file.name, description=file.alt)
            for file in reply.files
        ]
        try:
            await self._send(reply, files)
        finally:
            # discord.File ties its buffer into a cycle, so free it by hand.
            for file in files:
                file.close()
                file.fp.close()

    async def _send(self, reply: Reply, files: list[discord.File]) -> None:
        interaction, text = self.interaction, reply.text
        edit = self.edit and not reply.is_error  # an error must not wipe out a game
        view: Any = _view(reply) if reply.rows or edit else discord.utils.MISSING
        match self.stage:
            case Stage.NOTHING if edit:
                await interaction.response.edit_message(
                    content=text, attachments=files, view=view
                )
            case Stage.NOTHING:
                await interaction.response.send_message(
                    text, files=files, view=view, ephemeral=self.private
                )
            case Stage.WITHDRAWN:
                await interaction.followup.send(
                    text, files=files, view=view, ephemeral=True
                )
            case Stage.UPDATING if not edit:
                await interaction.followup.send(
                    text, files=files, view=view, ephemeral=True
                )
            case _:
                await interaction.edit_original_response(
                    content=text, attachments=files, view=view
                )


async def _surely(call: Callable[[], Awaitable[object]]) -> None:
    """Tries again at once when the connection breaks. On Linux, discord.py does not.

    The broken try may have counted. Discord takes only one first response, and an edit
    made twice is the same. Only a follow-up, which is a private error, could repeat."""
    for tries_left in reversed(range(_TRIES)):
        try:
            await call()
            return
        except discord.HTTPException as error:
            if error.code in (_ALREADY_ACKNOWLEDGED, _ALREADY_DELETED):
                return
            raise
        except (aiohttp.ClientError, OSError):
            if not tries_left:
                raise


def _view(reply: Reply) -> ui.View:
    view = ui.View(timeout=None)
    for row, items in enumerate(reply.rows):
        for item in items:
            if isinstance(item, Button):
                view.add_item(
                    ui.Button(
                        label=item.label,
                        custom_id=str(item.id),
                        disabled=not item.enabled,
                        row=row,
                    )
                )
            else:
                options = [
                    discord.SelectOption(
                        label=label, value=value, default=value == item.chosen
                    )
                    for value, label in item.labels.items()
                ]
                view.add_item(
                    ui.Select(custom_id=str(item.id), options=options, row=row)
                )
    view.stop()
    return view


def _modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=str(form.id))
    for field in form.fields:
        if field.paste_label:
            styles = discord.TextStyle
            box: ui.TextInput[ui.Modal] = ui.TextInput(
                custom_id=field.name,
                style=styles.short if field.is_one_line else styles.paragraph,
                placeholder=field.example,
                required=False,
            )
            modal.add_item(
                ui.Label(text=field.paste_label, description=field.hint, component=box)
            )
        if field.upload_label:
            upload: ui.FileUpload[ui.Modal] = ui.FileUpload(
                custom_id=upload_id(field.name), required=False, max_values=1
            )
            modal.add_item(ui.Label(text=field.upload_label, component=upload))
    modal.stop()
    return modal
