"""What `Solve` and `Judge` both look for in somebody's message."""

import re

from bot.core.jobs import Upload

PLAIN_SUFFIXES = (".txt", ".in", ".dat", ".csv", ".tsv", ".md")

# "```162```" or "```text⏎162⏎```", as Discord draws it; people also type two backticks,
# or four. Backticks inside a word belong to a name if they can.
_CODE_BLOCK = re.compile(
    r"(?s)(?<!`)(`{3,4}+|``(?=[a-z+]* *\n))(?:[A-Za-z][\w+#-]* *\n| *\n)?"
    r"(?:(.*?)\1`?(?![A-Za-z\d])|(.*?)\1)"
)
_OPENING_MENTIONS = re.compile(r"\A(?:<@[!&]?\d+> *)+")  # "<@123> <@&456> "


def code_blocks(content: str) -> list[str]:
    """With none, the whole text counts as one."""
    blocks = [first or second for _, first, second in _CODE_BLOCK.findall(content)]
    return blocks or [_OPENING_MENTIONS.sub("", content)]


def may_be_text(file: Upload) -> bool:
    kind = file.content_type or "text/"  # Discord gives none for an unknown suffix
    by_type = kind.startswith(("text/", "application/octet-stream"))
    return by_type or file.name.lower().endswith(PLAIN_SUFFIXES)
