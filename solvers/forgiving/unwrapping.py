"""The one step that takes data out of its wrapping, for every problem.

A parser knows only the plain format. When it refuses some lines, `unwrapped` offers it
other readings of them, each with one more layer gone: chat markup, then a table's cells
or a sentence's words. The first that it accepts counts. So the plain reading always
comes first, and a turtle may be called `**x**`."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from solvers.forgiving import sentences, tables
from solvers.text.errors import InputError
from solvers.text.reading import FENCE, Lines

Parsed = TypeVar("Parsed")
Rows = list[str]  # every line keeps its place, and so its number

_MOST_ROWS = 20_000  # no chat holds more, and each layer is a copy in memory
_MOST_LAYERS = 3  # as in "> - **5 12**"
_FULL_WIDTH = {0xFEE0 + code: code for code in range(33, 127)} | {0x3000: 32}
_MARK = r"`{1,4}|\*{1,3}|_{1,2}|\|\||~~"  # code, bold and italics, spoiler, strike
_OPENING = re.compile(rf"({_MARK})")
_WRAPPED = re.compile(rf"^({_MARK})(.+)\1")  # "**5 12**"
_WRAPPED_NUMBER = re.compile(rf"(?<!\d)({_MARK})(\d+)\1(?!\d)")  # in "**5**, **12**"
_NUMBERS = re.compile(r"[\d, ]+")
_PREFIX = re.compile(
    r"""(?x)
      >>>\ * | >\ *  # a quote
    | (?:[-*•·] | \#{1,3} | -\#)\ +  # a bullet, a heading or small print
    | \d{1,6}[.)]\ +  # a numbered list
    """
)


def first_that_parses(
    parse: Callable[[Lines], Parsed], lines: Lines, fields: Sequence[str]
) -> Parsed:
    """If no reading does, it raises the error that got furthest."""
    errors = []
    try:
        for reading in _readings(lines, fields):
            try:
                return parse(reading)
            except InputError as error:
                errors.append(error.with_traceback(None))  # which holds the lines
    except InputError as error:  # from a table or a sentence, which knows best
        if error.code != "empty" or not errors:
            raise
    raise max(reversed(errors), key=lambda error: error.line or 0)


def _readings(lines: Lines, fields: Sequence[str]) -> Iterator[Lines]:
    """The plain one first, unless a header shows that it would be wrong."""
    is_table = tables.moves_columns(bare(lines.rows[:20]), fields)
    if is_table and (table := tables.under_a_header(lines, bare(lines.rows), fields)):
        yield table
    else:
        yield lines
        yield from unwrapped(lines, fields)


def unwrapped(lines: Lines, fields: Sequence[str]) -> Iterator[Lines]:
    """`fields` are the names of a case's values, if it is a row of numbers."""
    rows = narrowed(lines.rows) if fields else lines.rows
    if rows != lines.rows:
        yield lines.reread(rows)
    for peeled in without_markup(rows):
        rows = peeled
        yield lines.reread(rows)
    if table := tables.under_a_header(lines, rows, fields):
        yield table
    elif named := sentences.values_in(lines, rows, fields):
        yield named
    elif (cells := tables.as_plain_rows(rows, len(fields))) != rows:
        yield lines.reread(cells)


def narrowed(rows: Rows) -> Rows:
    """Full-width digits, letters and signs as plain ones."""
    if len(rows) > _MOST_ROWS:
        return rows
    return [row.translate(_FULL_WIDTH) if len(row) < 4000 else row for row in rows]


def bare(rows: Rows) -> Rows:
    return [rows, *without_markup(rows)][-1]


def has_markup(row: str) -> bool:
    return bool(_PREFIX.match(row) or _WRAPPED.fullmatch(row))


def without_markup(rows: Rows) -> Iterator[Rows]:
    if len(rows) > _MOST_ROWS:
        return
    for peel in (_around_all, _before_each, _around_each) * _MOST_LAYERS:
        if (peeled := peel(rows)) != rows:
            rows = peeled
            yield rows


def _around_all(rows: Rows) -> Rows:
    """One mark that opens on one line and closes on a later one."""
    for first, row in enumerate(rows[:10]):
        found = _OPENING.match(row)
        if found and row.count(found[1]) == 1 and not _PREFIX.match(row):
            mark, peeled = found[1], list(rows)
            closing = (
                at for at in range(len(rows) - 1, first, -1) if rows[at].endswith(mark)
            )
            if last := next(closing, None):
                peeled[first] = "" if FENCE.fullmatch(row) else row[len(mark) :].strip()
                peeled[last] = rows[last].removesuffix(mark).strip()
                return peeled
    return rows


def _before_each(rows: Rows) -> Rows:
    return [
        row[found.end() :] if (found := _PREFIX.match(row)) else row for row in rows
    ]


def _around_each(rows: Rows) -> Rows:
    def inside(row: str) -> str:
        found = _WRAPPED.fullmatch(row)
        if found and found[1] not in found[2] and not FENCE.fullmatch(row):
            return found[2].strip()
        plain = _WRAPPED_NUMBER.sub(r"\2", row) if len(row) < 200 else row
        return plain if _NUMBERS.fullmatch(plain) else row

    return list(map(inside, rows))
