"""Who reads a reply and where: the language, the markup and the room.

A user's text enters a reply only through `plain`, `quote` and `block`."""

import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from string import Formatter
from typing import Any

from bot.core.strings import strings
from solvers.text.decoding import DEFAULT_CAPACITY, Capacity

DISCORD_CAPACITY = Capacity(mebibytes=4, lines=250_000)
MESSAGE_LENGTH = 2000
SPARE = 50  # of those, for the line that says who shared it
MESSAGE_LINES = 40  # about two screens of a phone
_LONGEST_QUOTE = 100  # as shown, escapes included
# Unicode's categories of controls, format marks, surrogates and line separators.
_UNSEEN = ("Cc", "Cf", "Cs", "Zl", "Zp")
_MARKUP = re.compile(r"[\\*_`~|<\[@]")
_ODD_SPACE = re.compile(r"[^\S ]")  # any white space but the plain one


class _Plurals(Formatter):
    """Adds `{count:move|moves}` to the usual formats."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            one, many = format_spec.split("|")
            return one if value == 1 else many
        return format(value, format_spec)


@dataclass(frozen=True)
class Audience:
    language: str = "en"
    terminal: bool = False
    json: bool = False  # a script reads the verdict
    pictures: bool = True  # whether an explanation should draw one
    progress: Callable[[str], None] = lambda text: None  # what slow work is doing now

    @property
    def capacity(self) -> Capacity:
        return DEFAULT_CAPACITY if self.terminal else DISCORD_CAPACITY

    def room(self, *beside: str) -> int:
        """How many characters still fit in a message that has these lines."""
        most = sys.maxsize if self.terminal else MESSAGE_LENGTH - SPARE
        return most - sum(len(line) + 1 for line in beside)

    def room_in_lines(self, *beside: str) -> int:
        most = sys.maxsize if self.terminal else MESSAGE_LINES
        return most - sum(text.count("\n") + 1 for text in beside)

    def ending_with(self, text: str, line: str) -> str:
        """A finished message and one more line. Its own last lines make room."""
        lines = text.split("\n")
        while len(text) + len(line) >= MESSAGE_LENGTH:
            lines.pop()
            in_a_block = lines.count("```") % 2
            text = "\n".join([*lines, "…", *["```"] * in_a_block])
        return f"{text}\n{line}"

    def say(self, key: str, /, **facts: object) -> str:
        known = strings(self.language)
        template = known[key]
        if self.terminal:
            template = known.get(f"{key}_terminal", template)
            template = template.replace("**", "").replace("`", "")
        return _Plurals().format(template, **facts)

    def code(self, text: str) -> str:
        """For our own text, such as an expression."""
        return text if self.terminal else f"`{text}`"

    def plain(self, text: str) -> str:
        """For somebody's words that are no code, such as a problem's title."""
        shown = _visible(text)
        return shown if self.terminal else _MARKUP.sub(r"\\\g<0>", shown)

    def quote(self, text: str) -> str:
        shown = odd_spaces_shown(_visible(text[: _LONGEST_QUOTE + 1]))
        shown = shown if self.terminal else _part_backticks(shown, 2)
        if len(shown) > _LONGEST_QUOTE:
            shown = shown[: _LONGEST_QUOTE - 1] + "…"
        if self.terminal:
            return f"'{shown}'"
        return f"`` {shown} ``" if "`" in shown or not shown else f"`{shown}`"

    def block(self, lines: Iterable[str]) -> str:
        body = "\n".join(map(self._block_line, lines))
        return body if self.terminal else f"```\n{body}\n```"

    def fitting(self, lines: Sequence[str], room: int) -> Sequence[str]:
        """The leading lines that make a block of at most `room` characters."""
        room -= len("```\n```")
        for count, line in enumerate(lines):
            room -= len(self._block_line(line[: room + 1])) + 1
            if room < 0:
                return lines[:count]
        return lines

    def excerpt(
        self, lines: Iterable[str], count: int, room: int, most: int = 24
    ) -> tuple[str, bool]:
        """A block of the first of `count` lines, and whether that is all of them."""
        first = list(islice(lines, most))
        clipped = [line if len(line) <= 100 else line[:99] + "…" for line in first]
        shown = self.fitting(
            clipped, room - len(self.say("solve.more", count=count)) - 1
        )
        rest = (
            [self.say("solve.more", count=count - len(shown))]
            if len(shown) < count
            else []
        )
        return self.block([*shown, *rest]), not rest and clipped == first

    def _block_line(self, line: str) -> str:
        return _visible(line) if self.terminal else _part_backticks(_visible(line), 3)


def _visible(text: str) -> str:
    """Control and invisible characters as escapes, except the joiner in emoji."""
    if text.isprintable():
        return text
    hidden = {c for c in set(text) - {"\u200d"} if unicodedata.category(c) in _UNSEEN}
    return text.translate({ord(c): ascii(c)[1:-1] for c in hidden})


def odd_spaces_shown(text: str) -> str:
    """For where a no-break space may be the very difference."""
    return _ODD_SPACE.sub(lambda space: ascii(space[0])[1:-1], text)


def _part_backticks(text: str, closing: int) -> str:
    """Zero-width spaces keep a run of backticks from closing the markup around it."""
    long_run = "`" * closing + "+"
    return re.sub(long_run, lambda run: "\u200b".join(run[0]), text)
