"""Share: posts a private reply to the channel.

All that it needs is on the message whose button was pressed, so it outlives a
restart."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.audience import Audience
from bot.core.ids import CustomId
from bot.core.jobs import Pending, Upload
from bot.core.reply import SOURCE_FILE, Button, File, Reply
from solvers.text.decoding import Source


@dataclass(frozen=True)
class Share(CustomId):
    action = "share"


def with_share_button(reply: Reply, to: Audience) -> Reply:
    """For a reply that only the asker will see."""
    if reply.is_error or not reply.shareable:
        return reply
    share = Button(to.say("button.share"), Share())
    first, *rest = reply.rows or [[]]
    return replace(reply, rows=[[*first, share], *rest])


def shared(
    person: int, text: str, uploads: Sequence[Upload], buttons: Sequence[Button]
) -> Pending:
    uploads = [file for file in uploads if file.name != SOURCE_FILE]
    kept = [button for button in buttons if button.id.is_shared]

    def post(to: Audience, contents: Sequence[Source]) -> Reply:
        pairs = zip(uploads, contents, strict=True)
        files = [replace(File.of(f.name, data), alt=f.alt) for f, data in pairs]
        # The bot allows no mentions, so this shows the name and pings nobody.
        credit = to.say("share.by", person=f"<@{person}>")
        return Reply(to.ending_with(text, credit), files, [kept] if kept else [])

    return Pending(uploads, post)
