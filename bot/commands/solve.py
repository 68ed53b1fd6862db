"""Solve, on a message's Apps menu."""

from discord import Attachment, Interaction, Message, app_commands

from bot.gateway.client import respond
from bot.gateway.routing import Routes
from bot.gateway.work import Work
from bot.replies import solve as replies
from bot.replies.reply import INPUT_FILE

_LANE = "solve"
_PLAIN_SUFFIXES = (".txt", ".in", ".dat", ".csv", ".tsv", ".md")
_PROGRAM_SUFFIXES = (".py", ".c", ".cc", ".cpp", ".java", ".kt", ".js", ".ts", ".go", ".rs", ".swift", ".cs")


@app_commands.context_menu(name="Solve")
async def solve(interaction: Interaction, message: Message) -> None:
    await respond(interaction, _source(message))


def _source(message: Message) -> Work:
    """Its text attachment, else its own text. With neither, any attachment, whose error names the cause."""
    posted = message.message_snapshots[0] if message.message_snapshots else message  # a forwarded one
    files = sorted(filter(_may_be_text, posted.attachments), key=_unlike_an_input)
    if any(map(str.isdecimal, posted.content)):
        files = [file for file in files if not file.filename.lower().endswith(_PROGRAM_SUFFIXES)]
    elif not files:
        files = posted.attachments[:1]
    if files:
        return Work(replies.from_file, (files[0], files[0].filename, len(files)), _LANE)
    return Work(replies.from_text, (posted.content,), _LANE)


def _may_be_text(file: Attachment) -> bool:
    kind = file.content_type or "text/"  # Discord gives no type for a suffix that it does not know
    return kind.startswith(("text/", "application/octet-stream")) or not _unlike_an_input(file)


def _unlike_an_input(file: Attachment) -> bool:
    """People post their program or its output beside the input."""
    name = file.filename.lower()
    return not name.endswith(_PLAIN_SUFFIXES) or name.startswith("output")


ROUTES: Routes = {
    replies.CHOOSE: lambda press, name: Work(replies.chosen, (name, press.attached(INPUT_FILE)), _LANE)
}
