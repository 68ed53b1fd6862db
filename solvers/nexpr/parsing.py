"""The nexpr file format: one `N number` pair a line."""

import re

from solvers.errors import InputError, clip
from solvers.nexpr.layers import DIGIT, NUMBER
from solvers.problem import Fit, Parsed
from solvers.reading import Lines

Case = tuple[int, int]  # the digit and the number

_SEPARATOR = re.compile(r"\s*+[,;]\s*+|\s++")


def parse(lines: Lines) -> Parsed[Case]:
    cases, notes = [], list(lines.notes)
    for index, text in lines.records(notes):
        try:
            cases.append(_pair(text))
        except InputError as error:
            raise lines.locate(error, index) from None
    return Parsed(cases, notes)


def _fields(text: str) -> list[str]:
    return _SEPARATOR.split(text.rstrip(",; \t"), maxsplit=4)


def _pair(text: str) -> Case:
    fields = _fields(text)
    if len(fields) == 2 and all(fields):
        return DIGIT.read(fields[0]), NUMBER.read(fields[1])
    run_together = len(fields) >= 4 and all(map(str.isdecimal, fields[:4]))
    raise InputError("lost_breaks" if run_together else "not_a_pair", text=clip(text, 60))


def fit(lines: Lines) -> Fit:
    try:
        parse(lines)
    except InputError:
        rows = (_fields(text) for text in lines.texts[:2])  # the first may be a count of cases
        return Fit(any(len(row) > 1 and len(row[0]) == 1 and row[0].isdecimal() for row in rows))
    return Fit.YES


def show(case: Case) -> list[str]:
    return [f"{case[0]} {case[1]}"]
