"""What `Solve` and `Judge` both look for in somebody's message."""

import re
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass

PLAIN_SUFFIXES = (".txt", ".in", ".dat", ".csv", ".tsv", ".md")

# "```162```" or "```text⏎162⏎```", as Discord draws it; people also type two backticks,
# or four.
_OPENING = re.compile(
    r"(?<!`)(`{3,4}+|``(?=[a-z+]{0,12}+ {0,9}+\n))"
    r"(?:[A-Za-z][\w+#-]{0,20}+ {0,9}+\n| {0,9}+\n)?"
)
_OPENING_MENTIONS = re.compile(r"\A(?:<@[!&]?\d++> *+)++")  # "<@123> <@&456> "
_MOST_BLOCKS = 30


@dataclass(frozen=True)
class Upload:
    """A file that is still on Discord's servers."""

    name: str
    size: int
    content_type: str
    download: Callable[[], Awaitable[bytes]]
    alt: str | None = None


def block_spans(content: str) -> Iterator[tuple[int, int, str]]:
    """Where each code block begins and ends, and what it holds."""
    at = 0
    for _ in range(_MOST_BLOCKS):
        if not (opening := _OPENING.search(content, at)):
            return
        at, fence = opening.end(), opening[1]
        # Backticks inside a word belong to a name if they can.
        closing = re.compile(rf"{fence}`?(?![A-Za-z\d])").search(content, at)
        if closing := closing or re.compile(fence).search(content, at):
            yield opening.start(), closing.end(), content[at : closing.start()]
            at = closing.end()


def code_blocks(content: str) -> list[str]:
    """What a message's code blocks hold. With no block, that is its whole text."""
    blocks = [block for _, _, block in block_spans(content)]
    return blocks or [_OPENING_MENTIONS.sub("", content)]


def may_be_text(file: Upload) -> bool:
    kind = file.content_type or "text/"  # Discord gives none for an unknown suffix
    by_type = kind.startswith(("text/", "application/octet-stream"))
    return by_type or file.name.lower().endswith(PLAIN_SUFFIXES)
