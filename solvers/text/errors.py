"""What went wrong with an input, and what was assumed in reading it.

Both are data: a code and its facts. The bot words them in the asker's language. The
English here is only for a Python caller who prints an error."""

from dataclasses import dataclass
from typing import ClassVar, TypeAlias

Fact: TypeAlias = "int | float | str | Note"

LONGEST_QUOTE = 80  # a whole turtle name

_CAUSES = {
    "empty": "the input is empty",
    "too_large": "larger than the limit of {mebibytes} MiB",
    "too_many_lines": "more than the limit of {limit:,} lines",
    "too_many_numbers": "more than the limit of {limit:,} numbers",
    "image": "an image, not text",
    "pdf": "a PDF, not text",
    "archive": "an archive, not text",
    "document": "a word-processor or spreadsheet file, not text",
    "binary": "binary data, not text",
    "not_a_number": "{text!r} is not a whole number",
    "out_of_range": "{what} must be from {low} to {high}, not {text}",
    "lost_breaks": "the line breaks were lost in {text!r}",
    "not_a_pair": "{text!r} is not a pair of N and number",
    "unclear_commas": "the commas in {text!r} may mark thousands or separate numbers",
    "not_a_count": "{text!r} is not a number of turtles",
    "no_cases": "no case follows the count",
    "cut_short": "case {case} ends after {found} of its {needed} names",
    "repeated_name": "{name!r} is in one stack twice",
    "unknown_name": "{name!r} is not in the start stack",
    "misspelt_name": "{name!r} is not in the start stack; did you mean {suggestion!r}?",
    "missing_name": "{name!r} is not in the goal stack",
    "uneven_row": "the cells of {text!r} do not match the header",
    "unnamed_value": "not every value in {text!r} has a name",
    "lacks_value": "{what} has no value",
    "unknown_judge": "no judge is called {text!r}",
}


class Coded:
    """A code and its facts. Its string is under [table] in the locales."""

    table: ClassVar[str]

    def __init__(self, code: str, line: int | None = None, **facts: Fact) -> None:
        self.code, self.line, self.facts = code, line, facts


class InputError(Coded, ValueError):
    """An input with no certain answer. `line` counts from 1 in the user's text."""

    table = "error"

    def __init__(self, code: str, line: int | None = None, **facts: Fact) -> None:
        super().__init__(code, line, **facts)
        self.args = code, line

    def __str__(self) -> str:
        cause = _CAUSES.get(self.code, self.code).format(**self.facts)
        return cause if self.line is None else f"line {self.line}: {cause}"


class Note(Coded):
    """A choice made in reading an input, which its author should hear of."""

    table = "note"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Note) and vars(self) == vars(other)


def clip(text: str, most: int = LONGEST_QUOTE) -> str:
    """A piece of the text that is short enough to quote."""
    return text if len(text) <= most else text[: most // 2] + "…"


@dataclass(frozen=True)
class Bounds:
    """The values that a named number may take."""

    what: str
    low: int
    high: int

    def require(self, value: int) -> None:
        if not isinstance(value, int):
            raise InputError("not_a_number", text=clip(repr(value)))
        if not self.low <= value <= self.high:
            # str() refuses an integer of thousands of digits.
            raise self._refusal(str(value) if abs(value) < 10**40 else "…")

    def read(self, text: str) -> int:
        digits = text[1:] if text.startswith(("-", "+")) else text
        if not digits.isdecimal():
            raise InputError("not_a_number", text=clip(text))
        digits = digits.lstrip("0") or "0"
        too_long = len(digits) > 20  # int() refuses thousands of digits
        if text[0] == "-" or too_long or not self.low <= int(digits) <= self.high:
            raise self._refusal(clip(text, 40))
        return int(digits)

    def _refusal(self, text: str) -> InputError:
        return InputError(
            "out_of_range", what=self.what, low=self.low, high=self.high, text=text
        )
