"""One interaction, both ways: the `Request` that came, and the `Sender` of its reply.

A handler runs on the event loop, so whatever takes time goes through `read` and `run`:

    [source] = await request.read(file)
    return await request.run(Queue.FILES, answer, request.to, source)
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from io import BytesIO
from pathlib import PurePath
from typing import Any, ParamSpec, TypeVar, cast

import aiohttp
import discord
from discord import ui

from bot.core.ids import ACTIONS, Value, custom_id, read_field, read_id
from bot.core.recipient import Recipient, language_for
from bot.core.reply import Button, Form, Menu, Outcome, Refusal, Reply, apology
from bot.features.judge_message import Services
from bot.features.messages import Upload
from bot.gateway.queues import LARGE_BYTES, Queue, Queues, tidy_memory
from bot.library.functions import LARGE_VALUES
from bot.running.turns import holding
from solvers.text.decoding import Source
from solvers.text.errors import InputError

log = logging.getLogger(__name__)

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
SEND_SECONDS = 45  # a stalled upload must give up its slot
_ALREADY_ACKNOWLEDGED, _ALREADY_DELETED, _AUTOMOD = 40060, 10008, 200_000
_TRIES = 4
# The deadline counts the upload too, so larger files follow the first response.
_FIRST_RESPONSE_BYTES = 256 * 1024

# Seconds. A reply can be sent for 15 minutes, and preparing and judging may take 3.
LONGEST_WAIT = 11.5 * 60

Given = str | Upload  # pasted or uploaded
Args = ParamSpec("Args")
Made = TypeVar("Made")


class Request:
    def __init__(
        self, name: str, sender: "Sender", queues: Queues, services: Services
    ) -> None:
        self.name = name  # a command's, such as `/judge`, or a custom id's action
        self.sender, self.services = sender, services
        self.interaction, self.person = sender.interaction, sender.interaction.user.id
        language = language_for(self.interaction.locale.value)
        self.to = Recipient(language, progress=sender.set_progress)
        self.held = AsyncExitStack()  # its places and slots, until the reply is sent
        self._queues, self._is_heavy, self._has_large_files = queues, False, False
        self._arrived = time.monotonic()
        self._data = cast(dict[str, Any], self.interaction.data)

    def show(self, private: bool = False, edit: bool = False) -> None:
        """Where the reply goes. A handler says so before it first waits, since Discord
        may have to be answered meanwhile. `edit` replaces the pressed message."""
        self.sender.private, self.sender.edit = private, edit

    async def read(self, *given: Given) -> list[Source]:
        """Downloads text files, after refusing any whose type or size is wrong."""
        for file in given:
            if isinstance(file, Upload):
                # A photo may be too large as well, but that is not what to mend.
                if file.content_type.startswith("image/"):
                    raise InputError("image")
                self.to.capacity.require_size(file.size)
        return await self.download(*given)

    async def download(self, *given: Given) -> list[Source]:
        """The content of each. Large files make all of this request's work heavy."""
        sizes = [file.size for file in given if isinstance(file, Upload)]
        if not sizes:
            return list(map(str, given))
        if sum(sizes) <= LARGE_BYTES:
            return await self._queues.small_slots.download(given, self.held)
        self._take_a_heavy_place()
        self._has_large_files = True
        return await self._queues.large_slots.download(given, self.held)

    async def run(
        self,
        queue: Queue,
        work: Callable[Args, Made],
        *args: Args.args,
        **kwargs: Args.kwargs,
    ) -> Made:
        """Waits its turn in that queue, and calls `work` on a thread."""
        if queue is Queue.HEAVY:
            self._take_a_heavy_place()

        def with_no_program_beside_it() -> Made:
            with (
                self.services.sandbox.turns.held(goes_first=True),
                holding(LARGE_VALUES),
            ):
                return work(*args, **kwargs)

        if self._has_large_files and self.services.sandbox.ready.is_set():
            return await self._queues.run(Queue.LARGE, with_no_program_beside_it)
        queue = Queue.HEAVY if self._is_heavy else queue
        return await self._queues.run(queue, partial(work, *args, **kwargs))

    async def run_program(self, language: str, work: Callable[[], Reply]) -> Reply:
        """As `run`, for work that runs a program in this language in the sandbox."""
        sandbox = self.services.sandbox
        if sandbox.ready.is_set() and language not in sandbox.languages:
            return await self.run(Queue.FILES, work)  # which only says why it cannot

        def on_wait(ahead: int) -> None:
            self.to.progress(self.to.say("progress.waiting", count=ahead))

        def in_turn() -> Reply:
            with sandbox.turns.held(self._arrived + LONGEST_WAIT, on_wait):
                self.to.progress(self.to.say("progress.starting"))
                tidy_memory()
                try:
                    return work()
                finally:
                    sandbox.tidy()

        await self.held.aclose()  # others need its slot while it waits
        self.held.enter_context(self._queues.program_places.one_for(self.person))
        self.to.progress(self.to.say("progress.starting"))
        return await self._queues.run(Queue.PROGRAMS, in_turn)

    def _take_a_heavy_place(self) -> None:
        if not self._is_heavy:
            self.held.enter_context(self._queues.heavy_places.one_for(self.person))
            self._is_heavy = True

    def filled(self, field: str) -> Given:
        """What was pasted or uploaded for a form's field, or else an empty text."""
        parts = [row.get("component", {}) for row in self._data.get("components", [])]
        items = {part.get("custom_id"): part for part in parts}
        text: str = items.get(field, {}).get("value") or ""
        uploads = items.get(_upload_id(field), {}).get("values")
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

    def picked(self, field: str) -> Value:
        """The choice made in a menu, read as that field of a custom id."""
        try:
            (value,) = self._data.get("values", [])
            return read_field(field, value)
        except ValueError:
            raise Refusal("stale") from None

    @property
    def message(self) -> discord.Message:
        """The message whose button was pressed."""
        if not self.interaction.message:
            raise Refusal("stale")
        return self.interaction.message

    def attached(self, name: str) -> Upload:
        for file in map(upload_of, self.message.attachments):
            if file.name == name:
                return file
        raise Refusal("file_gone")

    def buttons_to_share(self) -> Iterator[Button]:
        for row in self.message.components:
            for item in getattr(row, "children", []):
                with suppress(ValueError):  # another release made it
                    action, _ = read_id(item.custom_id or "")
                    if ACTIONS[action].is_shared:
                        yield Button(item.label, item.custom_id)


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
    _progress: str = ""
    _shown: str = ""

    def set_progress(self, text: str) -> None:
        self._progress = text  # from any thread

    async def defer(self) -> None:
        defer = self.interaction.response.defer
        await _surely(lambda: defer(ephemeral=self.private, thinking=not self.edit))
        if self.edit:
            self.stage = Stage.UPDATING
        elif self.private:
            self.stage = Stage.THINKING_IN_PRIVATE
        else:
            self.stage = Stage.THINKING_IN_PUBLIC

    async def show_progress(self) -> None:
        """Shows any new progress in place of "thinking". The reply will replace it."""
        if self._progress != self._shown and not self.edit:
            self._shown, content = self._progress, f"⏳ {self._progress}"
            with suppress(discord.DiscordException, aiohttp.ClientError, OSError):
                await self.interaction.edit_original_response(content=content)

    async def deliver(self, to: Recipient, reply: Reply | Form) -> str:
        """Sends the reply, or something plainer if that fails. Gives the outcome."""
        # Only private messages have buttons that edit them.
        if isinstance(reply, Reply) and (self.private or self.edit or reply.private):
            reply = _with_share_button(to, reply)
        while True:
            try:
                async with asyncio.timeout(SEND_SECONDS):
                    await self._send(reply)
                return "form" if isinstance(reply, Form) else reply.outcome
            except Exception as error:
                if not (plainer := _instead_of(reply, error, to)):
                    raise
                reply = plainer

    async def _send(self, reply: Reply | Form) -> None:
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
        await _surely(lambda: self._send_message(reply))

    async def _send_message(self, reply: Reply) -> None:
        interaction, text = self.interaction, reply.text
        response = interaction.response
        edit = self.edit and not reply.is_error  # an error must not wipe out a game
        view = _view(reply) if reply.rows or edit else discord.utils.MISSING
        files = [
            discord.File(BytesIO(file.data), file.name, description=file.alt)
            for file in reply.files
        ]
        new: dict[str, Any] = {"content": text, "view": view, "files": files}
        edited: dict[str, Any] = {"content": text, "view": view, "attachments": files}
        try:
            match self.stage, edit:
                case Stage.NOTHING, True:
                    await response.edit_message(**edited)
                case Stage.NOTHING, False:
                    await response.send_message(**new, ephemeral=self.private)
                case (Stage.WITHDRAWN, _) | (Stage.UPDATING, False):
                    await interaction.followup.send(**new, ephemeral=True)
                case _:
                    await interaction.edit_original_response(**edited)
        finally:
            # discord.File ties its buffer into a cycle, so free it by hand.
            for file in files:
                file.close()
                file.fp.close()


def _with_share_button(to: Recipient, reply: Reply) -> Reply:
    if reply.is_error or not reply.shareable:
        return reply
    share = Button(to.say("button.share"), custom_id("share"))
    first, *rest = reply.rows or [[]]
    return replace(reply, rows=[[*first, share], *rest])


def _instead_of(reply: Reply | Form, error: Exception, to: Recipient) -> Reply | None:
    """What to send in place of a reply that failed, if anything could get through."""
    if isinstance(reply, Reply) and reply.outcome is Outcome.FAILED:
        return None  # even the apology failed
    if isinstance(error, discord.HTTPException) and error.status in (400, 403, 413):
        log.error(
            "Discord refused a reply: status %s, code %s", error.status, error.code
        )
        if error.code == _AUTOMOD:
            return replace(apology(to), text=to.say("refusal.automod"))
        if isinstance(reply, Reply) and reply.files:
            return _without_files(to, reply)
    elif isinstance(error, TimeoutError) and isinstance(reply, Reply) and reply.files:
        return _without_files(to, reply)  # the upload stalled
    elif isinstance(error, UNDELIVERED):
        return None  # an apology would fare no better
    else:
        log.error("Unexpected error", exc_info=error)
    return apology(to)


def _without_files(to: Recipient, reply: Reply) -> Reply:
    """The buttons that would read those files go too."""
    rows = [
        [item for item in row if not ACTIONS[read_id(item.id)[0]].reads_a_file]
        for row in reply.rows
    ]
    text = to.ending_with(reply.text, to.say("refusal.files"))
    return replace(reply, text=text, files=[], rows=[row for row in rows if row])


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
    """Like a form, it is stopped before it is sent, or discord.py would keep it."""
    view = ui.View(timeout=None)
    for row, items in enumerate(reply.rows):
        for item in items:
            component = _component(item)
            component.row = row
            view.add_item(component)
    view.stop()
    return view


def _component(item: Button | Menu) -> ui.Item[ui.View]:
    if isinstance(item, Button):
        return ui.Button(label=item.label, custom_id=item.id, disabled=not item.enabled)
    options = [
        discord.SelectOption(label=label, value=value, default=value == item.chosen)
        for value, label in item.labels.items()
    ]
    return ui.Select(custom_id=item.id, options=options)


def _upload_id(field: str) -> str:
    """The id of the upload field that goes with a form's text box."""
    return f"{field}-file"


def _modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=form.id)
    for field in form.fields:
        if field.paste_label:
            styles = discord.TextStyle
            box: ui.TextInput[ui.Modal] = ui.TextInput(
                custom_id=field.name,
                style=styles.short if field.is_one_line else styles.paragraph,
                placeholder=field.example,
                required=False,
            )
            label, hint = field.paste_label, field.hint
            modal.add_item(ui.Label(text=label, description=hint, component=box))
        if field.upload_label:
            upload: ui.FileUpload[ui.Modal] = ui.FileUpload(
                custom_id=_upload_id(field.name), required=False, max_values=1
            )
            modal.add_item(ui.Label(text=field.upload_label, component=upload))
    modal.stop()
    return modal
