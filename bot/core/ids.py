"""Custom ids, such as `v1:nexpr:5:12:0`: a version, an action, and then its fields.

They are the bot's only storage. Messages outlive releases, so a released action keeps
its name and its fields."""

from collections.abc import Sequence
from typing import NamedTuple

VERSION = "v1"

IdValue = int | bool | str


class Action(NamedTuple):
    fields: Sequence[str] = ()  # its handler takes them under these names
    reads_a_file: bool = False  # from the message that carries the button
    is_shared: bool = False  # Share posts its button too, so it must edit no message


ACTIONS = {
    # Any problem. An empty `problem` means that the source tells, or that it has none.
    "judge": Action(["problem", "language"], reads_a_file=True),
    "submit": Action(["problem"], is_shared=True),  # on a problem's card
    "judge-form": Action(["problem"]),
    "problem": Action(["language"], reads_a_file=True),
    "problem-form": Action(["language"]),
    "input": Action(["problem", "language"], reads_a_file=True),
    "input-form": Action(["problem", "language"]),
    "run-form": Action(),
    "answer-form": Action(["problem", "private"]),
    "share": Action(),
    # The built-in problems.
    "solve": Action(["problem"], reads_a_file=True),
    "check-form": Action(["problem"]),
    "cases": Action(["problem"], reads_a_file=True, is_shared=True),
    "cases-form": Action(["problem"]),
    "short": Action(["problem"], reads_a_file=True, is_shared=True),
    "short-form": Action(["problem"]),
    "nexpr": Action(["digit", "number", "exact"], is_shared=True),
    "mulgame": Action(["n", "site"], is_shared=True),
    "play": Action(["n"], is_shared=True),
    "move": Action(["n", "side", "moves"]),
    "turtles": Action(reads_a_file=True, is_shared=True),
    "turtles-form": Action(["private"]),
    "turtles-step": Action(["case", "way"], reads_a_file=True),
    "turtles-pick": Action(reads_a_file=True),
}

# What each field may hold.
_TEXTS = {"problem", "language", "moves"}
_SWITCHES = {"exact", "private"}
_NUMBERS = {
    "digit": range(1, 10),
    "number": range(1, 32_001),
    "n": range(1, 2**32),
    "side": range(2),
    "case": range(1, 2**31),
}
_WORDS = {"site": ("baekjoon", "uva"), "way": ("previous", "next")}


def custom_id(action: str, *values: IdValue) -> str:
    assert len(values) == len(ACTIONS[action].fields)
    texts = (value if isinstance(value, str) else f"{value:d}" for value in values)
    return ":".join([VERSION, action, *texts])


def read_id(text: str) -> tuple[str, dict[str, IdValue]]:
    """An id's action and fields. Raises ValueError for one that this release lacks."""
    version, action, *texts = text.split(":")
    if version != VERSION or action not in ACTIONS:
        raise ValueError("an unknown action")
    pairs = zip(ACTIONS[action].fields, texts, strict=True)
    return action, {name: read_field(name, text) for name, text in pairs}


def read_field(name: str, text: str) -> IdValue:
    if name in _NUMBERS and int(text) in _NUMBERS[name]:
        return int(text)
    if name in _SWITCHES and text in ("0", "1"):
        return text == "1"
    if name in _TEXTS or text in _WORDS.get(name, ()):
        return text
    raise ValueError(f"not a value of {name}")
