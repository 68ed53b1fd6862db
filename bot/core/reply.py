"""What the bot can send back."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.core.ids import CustomId
from solvers.text.decoding import Source, utf8
from solvers.text.errors import Coded

INPUT_FILE = "input.txt"  # buttons on messages already sent look for this name
SOURCE_FILE = "source.txt"  # and this one
OUTPUT_FILE = "output.txt"


class Outcome(StrEnum):
    ANSWERED = "answered"
    NOT_ACCEPTED = "not-accepted"
    UNFINISHED = "unfinished"
    BAD_INPUT = "bad-input"
    REFUSED = "refused"
    FAILED = "failed"


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    alt: str | None = None

    @classmethod
    def of(cls, name: str, content: str | bytes) -> "File":
        return cls(name, utf8(content) if isinstance(content, str) else content)


@dataclass(frozen=True)
class Button:
    label: str
    id: CustomId
    enabled: bool = True


@dataclass(frozen=True)
class Menu:
    id: CustomId
    labels: dict[str, str]  # by value
    chosen: str


@dataclass(frozen=True)
class Reply:
    text: str
    files: Sequence[File] = ()
    rows: Sequence[Sequence[Button | Menu]] = ()
    private: bool = False  # whatever the asker chose
    outcome: Outcome = Outcome.ANSWERED
    shareable: bool = True  # if it is shown in private, and is no error

    @property
    def is_error(self) -> bool:
        return self.outcome in (Outcome.BAD_INPUT, Outcome.REFUSED, Outcome.FAILED)


@dataclass(frozen=True)
class Field:
    """A box to paste into, a place to upload the same thing, or both."""

    name: str
    paste_label: str | None
    upload_label: str | None = None
    hint: str | None = None
    example: str | None = None
    is_one_line: bool = False


@dataclass(frozen=True)
class Form:
    title: str
    id: CustomId
    fields: Sequence[Field]


def fills_the_box(source: Source) -> bool:
    """Discord cuts a paste at 4,000 characters without a word, and then trims it."""
    return isinstance(source, str) and 3995 <= len(source) <= 4000


class Refusal(Coded, Exception):
    """Something that the bot will not or cannot do."""

    table = "refusal"
