"""A Reply or a Form, as discord.py's objects and calls.

Every view and form is stopped before it is sent. discord.py would otherwise keep it in memory, and
routing.py needs nothing kept."""

from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.gateway.routing import upload_id
from bot.replies.reply import Button, Form, Reply

_ALREADY_ACKNOWLEDGED = 40060
# The first response must have arrived by the deadline, files and all, so more than this goes after it.
_FIRST_RESPONSE_BYTES = 256 * 1024


@dataclass
class Sender:
    """The one message of an interaction."""

    interaction: discord.Interaction
    private: bool = False
    edit: bool = False
    deferred: bool = False

    async def defer(self) -> None:
        try:
            await self.interaction.response.defer(ephemeral=self.private, thinking=not self.edit)
        except discord.HTTPException as error:
            if error.code != _ALREADY_ACKNOWLEDGED:  # a retry after a 5xx, when the first try had counted
                raise
        self.deferred = True

    async def send(self, reply: Reply | Form) -> None:
        interaction, response = self.interaction, self.interaction.response
        if isinstance(reply, Form):
            await response.send_modal(_modal(reply))
            return
        if not self.deferred and sum(len(file.data) for file in reply.files) > _FIRST_RESPONSE_BYTES:
            self.private = self.private or reply.private
            await self.defer()
        files = [discord.File(BytesIO(file.data), file.name, description=file.alt) for file in reply.files]
        edit = self.edit and not reply.is_error  # an error must not wipe out a game
        view: Any = _view(reply) if reply.rows or edit else discord.utils.MISSING
        try:
            if not self.deferred and edit:
                await response.edit_message(content=reply.text, attachments=files, view=view)
            elif not self.deferred:
                await response.send_message(
                    reply.text, files=files, view=view, ephemeral=self.private or reply.private
                )
            elif edit or (not self.edit and (self.private or not reply.private)):
                await interaction.edit_original_response(content=reply.text, attachments=files, view=view)
            else:  # the deferral fixed the original's privacy, or it is another message
                if not self.edit:
                    await interaction.delete_original_response()
                await interaction.followup.send(reply.text, files=files, view=view, ephemeral=True)
        finally:
            for file in files:
                file.close()  # discord.File ties its buffer into a cycle, which would wait for the collector
                file.fp.close()


def _view(reply: Reply) -> ui.View:
    view = ui.View(timeout=None)
    for row, items in enumerate(reply.rows):
        for item in items:
            if isinstance(item, Button):
                view.add_item(
                    ui.Button(label=item.label, custom_id=item.id, disabled=not item.enabled, row=row)
                )
            else:
                options = [
                    discord.SelectOption(label=label, value=value, default=value == item.chosen)
                    for value, label in item.labels.items()
                ]
                view.add_item(ui.Select(custom_id=item.id, options=options, row=row))
    view.stop()
    return view


def _modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=form.id)
    for field in form.fields:
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=field.name, style=discord.TextStyle.paragraph, placeholder=field.example, required=False
        )
        upload: ui.FileUpload[ui.Modal] = ui.FileUpload(
            custom_id=upload_id(field.name), required=False, max_values=1
        )
        modal.add_item(ui.Label(text=field.paste_label, description=field.hint, component=box))
        modal.add_item(ui.Label(text=field.upload_label, component=upload))
    modal.stop()
    return modal
