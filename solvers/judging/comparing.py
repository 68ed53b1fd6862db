"""How an output differs from the judge's.

Outputs are UTF-8 bytes here, walked line by line: as lists of str they would take ten
times the memory."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile, zip_longest

_LINE = re.compile(rb".*\n")
_FILLED_LINE = re.compile(rb"(?m)^[ \t]*+[^\n].*\n")
_WORD = re.compile(rb"[^ \t\n]+")
# Filled lines, up to a blank one.
_BLOCK = re.compile(rb"(?ms)(?!\Z)(.*?)(?:^[ \t]*\n|\Z)")
_EXCERPT_LINES = 10


@dataclass(frozen=True)
class Presentation:
    """The first place where only white space differs."""

    code: str
    line: int


@dataclass(frozen=True)
class Excerpt:
    lines: list[str]  # the first few
    count: int


@dataclass(frozen=True)
class Difference:
    index: int  # of the case
    skipped: int  # lines that agree, left out above both excerpts
    expected: Excerpt
    given: Excerpt | None  # None where the output has ended


@dataclass(frozen=True)
class Wrong:
    differing: int  # cases, the missing ones among them
    missing: int
    first: Difference | None
    extra: Excerpt  # what follows the last case


Fault = Presentation | Wrong


def compare(
    pieces: Sequence[bytes], given: bytes, blank_after_case: bool
) -> Fault | None:
    """`pieces` is the judge's output, case by case. Every line of `given` ends with a
    newline."""
    expected = b"".join(pieces)
    if given == expected:
        return None
    if alike([expected], given) or _same(_found(_WORD, expected), _found(_WORD, given)):
        return _first_spacing(expected, given)
    readings = (
        _case_readings(pieces, given)
        if blank_after_case
        else [_found(_FILLED_LINE, given)]
    )
    judged = (_by_case(pieces, blocks) for blocks in readings)
    return min(judged, key=lambda wrong: wrong.differing + wrong.extra.count)


def alike(pieces: Iterable[bytes], given: bytes) -> bool:
    """Equal but for spaces and blank lines. It takes no more pieces than it needs to
    say no."""
    ours = (line for piece in pieces for line in _found(_FILLED_LINE, _squeezed(piece)))
    return _same(ours, map(_squeezed, _found(_FILLED_LINE, given)))


def _squeezed(text: bytes) -> bytes:
    return text.translate(None, b" \t")


def _found(pattern: re.Pattern[bytes], text: bytes) -> Iterator[bytes]:
    return (match[pattern.groups] for match in pattern.finditer(text))


def _same(ours: Iterable[bytes], theirs: Iterable[bytes]) -> bool:
    return all(a == b for a, b in zip_longest(ours, theirs))


def _first_spacing(expected: bytes, given: bytes) -> Presentation:
    pairs = enumerate(
        zip_longest(_found(_LINE, expected), _found(_LINE, given), fillvalue=b""), 1
    )
    line, (ours, theirs) = next(
        (line, pair) for line, pair in pairs if pair[0] != pair[1]
    )
    if not theirs:
        code = "closing_blank"
    elif theirs.rstrip(b" \t\n") + b"\n" == ours:
        code = "trailing_space"
    elif _squeezed(ours) == _squeezed(theirs):
        code = "leading_space" if theirs[:1] in b" \t" else "inner_space"
    elif _squeezed(theirs) == b"\n":
        code = "extra_blank"
    else:
        code = "missing_blank" if ours == b"\n" else "line_breaks"
    return Presentation(code, line)


def _case_readings(pieces: Sequence[bytes], given: bytes) -> Iterator[Iterable[bytes]]:
    """Ways to cut an output into cases, since its blank lines may be wrong too."""
    runs = sum(map(bool, _found(_BLOCK, given)))
    lengths = [piece.count(b"\n") - 1 for piece in pieces]
    wanted = list(filter(None, lengths))
    # None between the cases.
    if runs == 1 < len(wanted) and given.strip().count(b"\n") >= wanted[0]:
        yield _cut_by_length(given, lengths)
        return
    yield _found(_BLOCK, given)
    if given.startswith(b"\n"):
        yield _found(_BLOCK, given.lstrip(b"\n"))
    if runs == len(wanted):  # too many or too few between the runs of names
        filled = filter(None, _found(_BLOCK, given))
        yield (next(filled) if length else b"" for length in lengths)


def _cut_by_length(given: bytes, lengths: list[int]) -> Iterator[bytes]:
    """As many lines for each case as the judge prints, while they last; then whatever
    is left."""
    lines = _found(_FILLED_LINE, given)
    for length in lengths:
        block = b"".join(islice(lines, length))
        if length and not block:
            return
        yield block
    yield from lines


def _by_case(pieces: Sequence[bytes], blocks: Iterable[bytes]) -> Wrong:
    blocks, differing, missing, first = iter(blocks), 0, 0, None
    for index, piece in enumerate(pieces):
        block = next(blocks, None)
        if _squeezed(piece).strip(b"\n") != _squeezed(block or b"").strip(b"\n"):
            differing += 1
            missing += block is None
            first = first or _difference(index, piece, block)
    return Wrong(differing, missing, first, _excerpt(b"".join(blocks)))


def _difference(index: int, piece: bytes, block: bytes | None) -> Difference:
    pairs = zip(
        _found(_FILLED_LINE, piece), _found(_FILLED_LINE, block or b""), strict=False
    )
    agreeing = [
        len(ours) for ours, _ in takewhile(lambda pair: alike(pair[:1], pair[1]), pairs)
    ]
    skipped = len(agreeing) if len(agreeing) > 5 or sum(agreeing) > 60 else 0
    return Difference(
        index,
        skipped,
        _excerpt(piece, skipped),
        None if block is None else _excerpt(block, skipped),
    )


def _excerpt(text: bytes, skipped: int = 0) -> Excerpt:
    lines = islice(_found(_FILLED_LINE, text), skipped, None)
    first = [
        line[:-1][:1000].decode(errors="ignore")
        for line in islice(lines, _EXCERPT_LINES)
    ]
    return Excerpt(first, len(first) + sum(1 for _ in lines))
