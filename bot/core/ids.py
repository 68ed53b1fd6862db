"""Custom ids, such as `v1:nexpr:5:12:0`: a version, an action, and then its fields.

They are the bot's only storage. Messages outlive releases, so a released action keeps
its name and its fields."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import ClassVar, Self

VERSION = "v1"


@dataclass(frozen=True)
class CustomId:
    """Subclass it with an `action`, and fields of int, bool or str.

    To refuse a value, raise ValueError in `__post_init__`."""

    action: ClassVar[str]
    reads_a_file: ClassVar[bool] = False  # from the message that carries the button
    is_shared: ClassVar[bool] = False  # with its message; it must not edit that

    def __str__(self) -> str:
        values = [getattr(self, field.name) for field in fields(self)]
        texts = [
            str(int(value) if isinstance(value, bool) else value) for value in values
        ]
        return ":".join([VERSION, self.action, *texts])

    @classmethod
    def read(cls, texts: Sequence[str]) -> Self:
        """From the fields' texts. Raises ValueError if they do not fit."""
        pairs = zip(fields(cls), texts, strict=True)
        return cls(*(_read_field(field.type, text) for field, text in pairs))


def _read_field(kind: object, text: str) -> int | str:
    if kind is bool:
        require_one_of(text, ["0", "1"])
        return text == "1"
    return int(text) if kind is int else text


def require_one_of(value: object, known: Sequence[object]) -> None:
    if value not in known:
        raise ValueError("not a known value")
