"""The mulgame file format: one n a line, though several on a line are taken too."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from solvers.errors import InputError, Note, clip
from solvers.mulgame.game import N
from solvers.problem import Fit, Parsed
from solvers.reading import Lines

_FIELD = re.compile(r"[^\s,;](?:[^\s;]*[^\s,;])?")  # a comma with no space after it stays inside
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3}){1,2000}")
_LIKE_THOUSANDS = re.compile(r"(?<!\d)\d{1,3},\d{3}(?!\d)")
_SPACED_THOUSANDS = re.compile(r"\d{1,3}(?:(?:\s\d{3}){2,3}|\s0\d\d|[\xa0\u2009\u202f]\d{3})")


def parse(lines: Lines) -> Parsed[int]:
    notes = list(lines.notes)
    cases = _bare_numbers(lines.texts) or _numbers(lines, notes)
    if 1 in cases:
        notes.append(Note("n_is_one"))
    return Parsed(cases, notes)


def _bare_numbers(texts: Sequence[str]) -> list[int]:
    """All at once, if every line is just a number in range."""
    digits = "".join(texts)
    if digits.isascii() and digits.encode().isdigit():
        with suppress(ValueError):  # thousands of digits
            numbers = list(map(int, texts))
            if all(numbers) and max(numbers) <= N.high:
                return numbers
    return []


def _numbers(lines: Lines, notes: list[Note]) -> list[int]:
    numbers: list[int] = []
    readings: dict[str, Note] = {}  # one note of each kind, on its first line
    for index, text in lines.records(notes):
        try:
            for field, n in _on_line(text):
                numbers.append(n)
                if len(numbers) > lines.limits.lines:  # each is a line of output
                    raise InputError("too_many_numbers", limit=lines.limits.lines)
                if "," in field and "thousands" not in readings:
                    readings["thousands"] = lines.note(index, "thousands", text=field, n=n)
        except InputError as error:
            raise lines.locate(error, index) from None
        if "spaced" not in readings and _SPACED_THOUSANDS.fullmatch(text):
            readings["spaced"] = lines.note(index, "spaced", text=text)
    notes += readings.values()
    return numbers


def _on_line(text: str) -> Iterator[tuple[str, int]]:
    """Each number, as written and as read."""
    if not _FIELD.search(text):
        raise InputError("not_a_number", text=clip(text))
    for field in (match[0] for match in _FIELD.finditer(text)):
        if "," not in field:
            yield field, N.read(field)
        elif _THOUSANDS.fullmatch(field):
            yield field, N.read(field.replace(",", ""))
        elif _LIKE_THOUSANDS.search(field):
            raise InputError("unclear_commas", text=clip(field, 60))
        else:
            yield from ((part[0], N.read(part[0])) for part in re.finditer("[^,]+", field))


def _is_one_number(text: str) -> bool:
    return text.isdecimal() or bool(_THOUSANDS.fullmatch(text))


def fit(lines: Lines) -> Fit:
    texts = [text for _, text in lines.records([])]
    if all(map(_is_one_number, texts)):
        return Fit.YES
    only_numbers = all(re.fullmatch(r"\d[\d\s,;]*", text) for text in texts)
    return Fit.MAYBE if only_numbers or re.fullmatch(r"-?\d\S*", texts[0]) else Fit.NO


def show(n: int) -> list[str]:
    return [str(n)]
