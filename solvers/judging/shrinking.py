"""Smaller inputs, made with no knowledge of the problem.

An input is rows of words. We take out rows, words, letters or a column, and since a
count usually stands above what it counts, we also try lowering an earlier number by as
many. Then we lower the numbers themselves. Most of what that makes is nonsense, which
the problem's validator throws out."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby

Rows = list[list[str]]

_NUMBER = re.compile(r"-?[1-9][0-9]{0,17}")


def shrinking(text: str, fails: Callable[[str], bool]) -> Iterator[str]:
    """Ever smaller inputs that `fails` holds of, until it finds none."""
    seen, before = {hash(text)}, None

    def is_new_and_fails(candidate: str) -> bool:
        is_new = hash(candidate) not in seen
        seen.add(hash(candidate))
        return is_new and bool(candidate.strip()) and fails(candidate)

    while text != before:
        before = text
        for cuts in _fewer_rows, _fewer_columns, _fewer_words, _fewer_letters, _lower:
            while True:
                rows = [line.split(" ") for line in text.removesuffix("\n").split("\n")]
                found = next(filter(is_new_and_fails, map(_text, cuts(rows))), None)
                if not found:
                    break
                yield (text := found)


def _text(rows: Rows) -> str:
    return "".join(" ".join(row) + "\n" for row in rows)


def _spans(length: int) -> Iterator[tuple[int, int]]:
    """Halves, then quarters, and so on down to single items; the last ones first."""
    size = max(length // 2, 1)
    while size:
        yield from ((at, at + size) for at in range(length - size, -1, -size))
        size = size // 2 if size > 4 else size - 1


def _with(rows: Rows, at: int, row: list[str]) -> Rows:
    return [*rows[:at], row, *rows[at + 1 :]]


def _recounted(rows: Rows, below: int, fewer: int) -> Iterator[Rows]:
    """With each likely count above row `below` lowered, and then with none."""
    likely = [at for at in dict.fromkeys([0, below - 1, 1]) if 0 <= at < below]
    for at in likely:
        for place, word in enumerate(rows[at] if len(rows[at]) <= 4 else rows[at][:1]):
            if _NUMBER.fullmatch(word) and int(word) >= fewer:
                row = [
                    *rows[at][:place],
                    str(int(word) - fewer),
                    *rows[at][place + 1 :],
                ]
                yield _with(rows, at, row)
    yield rows


def _fewer_rows(rows: Rows) -> Iterator[Rows]:
    for start, end in _spans(len(rows) - 1):
        kept = rows[: start + 1] + rows[end + 1 :]
        alike = (
            at for at in range(start, 0, -1) if len(rows[at]) != len(rows[start + 1])
        )
        yield from _recounted(kept, next(alike, min(start, 1)) + 1, end - start)
        if len(rows[0]) == 1 and end - start > 1:  # they may be one of several cases
            yield from _recounted(kept, 1, 1)


def _fewer_columns(rows: Rows) -> Iterator[Rows]:
    """Of a grid, whose cells are words or letters. A square one loses rows too."""
    top = 1
    for _, group in groupby(
        rows[1:], lambda row: len(row) if row[1:] else -len(row[0])
    ):
        grid = list(group)
        above, below = rows[:top], rows[top + len(grid) :]
        width = len(grid[0]) if grid[0][1:] else len(grid[0][0])
        for start, end in _spans(width) if width > 1 and len(grid) > 1 else ():
            cut = [
                row[:start] + row[end:] if row[1:] else [row[0][:start] + row[0][end:]]
                for row in grid
            ]
            for kept in [cut, cut[:start] + cut[end:]][: 1 + (width == len(grid))]:
                yield from _recounted(above + kept + below, top, end - start)
        top += len(grid)


def _fewer_words(rows: Rows) -> Iterator[Rows]:
    for at, row in enumerate(rows):
        # A row as wide as its neighbour is a record, or part of a grid.
        is_alone = all(
            len(r) != len(row)
            for r in rows[max(at - 1, 1) : at] + rows[at + 1 : at + 2]
        )
        for start, end in (
            _spans(len(row)) if len(row) > 1 and (is_alone or len(row) > 4) else ()
        ):
            kept = _with(rows, at, row[:start] + row[end:])
            yield from _recounted(kept, at + (start > 0), end - start)


def _fewer_letters(rows: Rows) -> Iterator[Rows]:
    for at, row in enumerate(rows):
        for place, word in enumerate(row):
            is_text = len(word) > 1 and not (_NUMBER.fullmatch(word) and len(word) < 6)
            for start, end in _spans(len(word)) if is_text else ():
                shorter = [*row[:place], word[:start] + word[end:], *row[place + 1 :]]
                yield from _recounted(_with(rows, at, shorter), at, end - start)


def _lower(rows: Rows) -> Iterator[Rows]:
    """Toward 1. Equal numbers go together first, as a vertex's must."""
    numbers = [word for row in rows for word in row if _NUMBER.fullmatch(word)]
    for word in sorted(set(numbers), key=lambda word: (-abs(int(word)), word)):
        for lower in _below(int(word)):
            yield [[lower if each == word else each for each in row] for row in rows]
    for at, row in enumerate(rows):
        for place, word in enumerate(row):
            for lower in _below(int(word)) if _NUMBER.fullmatch(word) else ():
                yield _with(rows, at, [*row[:place], lower, *row[place + 1 :]])


def _below(number: int) -> list[str]:
    size, sign = abs(number), "-" * (number < 0)
    lower = [1, 2, size // 16, size // 2, size - size // 4, size - size // 16, size - 1]
    return [f"{sign}{n}" for n in dict.fromkeys(lower) if 0 < n < size]
