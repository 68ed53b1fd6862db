"""Custom ids: `v1:action:field:field`. They are the bot's only storage, and messages outlive releases,
so a released action keeps its name and its fields."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from bot.replies.reply import Refusal

VERSION = "v1"


@dataclass(frozen=True)
class Action:
    name: str
    fields: tuple[Callable[[str], Any], ...] = ()  # each reads one field, or raises ValueError

    def id(self, *values: int | str) -> str:
        fields = (int(value) if isinstance(value, bool) else value for value in values)
        return ":".join([VERSION, self.name, *map(str, fields)])


def read_id(custom_id: str, actions: Iterable[Action]) -> tuple[Action, list[Any]]:
    try:
        version, name, *fields = custom_id.split(":")
        (action,) = (action for action in actions if (VERSION, action.name) == (version, name))
        return action, [read(field) for read, field in zip(action.fields, fields, strict=True)]
    except ValueError:
        raise Refusal("stale") from None


def one_of(names: Iterable[str]) -> Callable[[str], str]:
    known = list(names)
    return lambda field: known[known.index(field)]


def flag(field: str) -> bool:
    return bool(["0", "1"].index(field))
