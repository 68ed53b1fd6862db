"""Judges a program's output, and finds the modelled mistakes that would have printed it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

from solvers.decoding import DEFAULT_LIMITS, Limits, Source, decode
from solvers.errors import Note
from solvers.problem import DEFAULT_JUDGE, Case, Problem
from solvers.reading import FENCE

Block = list[str]  # the lines of one case's output, without blank ones


@dataclass(frozen=True)
class Presentation:
    """The first place where only white space differs."""

    code: str
    line: int


@dataclass(frozen=True)
class Difference:
    index: int  # of the case
    expected: Block
    given: Block | None  # None where the output has ended


@dataclass(frozen=True)
class Wrong:
    differing: int  # cases, the missing ones among them
    missing: int
    first: Difference | None
    extra: Block  # lines after the last case


@dataclass(frozen=True)
class Verdict:
    fault: Presentation | Wrong | None  # None is Accepted
    causes: list[str]
    notes: list[Note]


def check(
    problem: Problem[Case],
    cases: Sequence[Case],
    output: Source,
    judge: str = DEFAULT_JUDGE,
    limits: Limits = DEFAULT_LIMITS,
) -> Verdict:
    """Bytes are a file. A str is pasted text, whose ends a chat may have trimmed, so they do not count.

    Any judge's wording is taken; `judge` settles a tie."""
    text, notes = decode(output, limits)
    pasted, lines_above = isinstance(output, str), 0
    if pasted:
        text, lines_above = _unwrapped(text)
    elif text and not text.endswith("\n"):
        text += "\n"

    faults = {}
    for name in sorted(problem.judges, key=lambda name: name != judge):
        fault = _fault(list(problem.solve(cases, name)), text, pasted, lines_above, problem.blank_after_case)
        if fault is None:
            return Verdict(None, [], notes)
        faults[name] = fault
    judge, fault = min(faults.items(), key=lambda item: _distance(item[1]))

    # The likeness test stops at the first line that differs, so most mistakes build few tables.
    causes = [name for name, solve in problem.mistakes.items() if _alike(solve(cases, judge), text)]
    if isinstance(fault, Presentation):  # here the white space is the very thing to explain
        printed = ((name, "".join(problem.mistakes[name](cases, judge))) for name in causes)
        causes = [name for name, wrong in printed if text == (wrong.strip() if pasted else wrong)]
    return Verdict(fault, causes, notes)


def _unwrapped(text: str) -> tuple[str, int]:
    """Pasted text without its fence and its ends, and how many lines stood above it."""
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    opening = text[start:end].partition("\n")[0].rstrip()
    closing = re.match(r"`{3,9}|~{3,9}", opening)
    if closing and text.endswith(closing[0], start + len(closing[0]), end):
        start += len(opening if FENCE.fullmatch(opening) else closing[0])
        end -= len(closing[0])
        start = end - len(text[start:end].lstrip())
    return text[start:end].rstrip(), text.count("\n", 0, start)


def _fault(
    pieces: list[str], text: str, pasted: bool, lines_above: int, blank_after_case: bool
) -> Presentation | Wrong | None:
    expected = "".join(pieces)
    if pasted:  # give it the ends that the judge wants
        leading = len(expected) - len(expected.lstrip("\n"))
        trailing = len(expected.lstrip("\n")) - len(expected.strip("\n"))
        text, lines_above = "\n" * leading + text + "\n" * trailing, lines_above - leading
    if text == expected:
        return None
    if _alike(pieces, text) or _same_words(expected, text):
        code, line = _first_spacing(expected, text)
        return Presentation(code, line + lines_above)
    lines = text.split("\n")[:-1]
    readings = _case_readings(pieces, lines) if blank_after_case else [([line] for line in _filled(lines))]
    return min((_compare(pieces, blocks) for blocks in readings), key=_distance)


def _distance(fault: Presentation | Wrong) -> int:
    return fault.differing + len(fault.extra) if isinstance(fault, Wrong) else 0


def squeezed(line: str) -> str:
    return line.replace(" ", "").replace("\t", "")


def _filled(lines: Iterable[str]) -> Iterator[str]:
    return filter(squeezed, lines)


def _same(ours: Iterable[str], theirs: Iterable[str]) -> bool:
    return all(a == b for a, b in zip_longest(ours, theirs))


def _matches(pattern: str, text: str) -> Iterator[str]:
    return (match[0] for match in re.finditer(pattern, text))


def _alike(pieces: Iterable[str], text: str) -> bool:
    """Equal but for spaces and blank lines."""
    ours = (line for piece in pieces for line in squeezed(piece).split("\n") if line)
    return _same(ours, _matches(r"[^\n]+", squeezed(text)))


def _same_words(expected: str, text: str) -> bool:
    return _same(_matches(r"[^ \t\n]+", expected), _matches(r"[^ \t\n]+", text))


def _first_spacing(expected: str, text: str) -> tuple[str, int]:
    pairs = enumerate(zip_longest(_matches(".*\n", expected), _matches(".*\n", text), fillvalue=""), 1)
    line, (ours, theirs) = next((line, pair) for line, pair in pairs if pair[0] != pair[1])
    if not theirs:
        return "closing_blank", line
    if squeezed(ours) == squeezed(theirs):
        if theirs[:-1].rstrip(" \t") == ours[:-1]:
            return "trailing_space", line
        return "leading_space" if theirs[0] in " \t" else "inner_space", line
    if squeezed(theirs) == "\n":
        return "extra_blank", line
    return "missing_blank" if ours == "\n" else "line_breaks", line


def _block(piece: str) -> Block:
    return list(filter(None, piece.split("\n")))


def _blocks(lines: Iterable[str]) -> Iterator[Block]:
    block: Block = []
    for line in lines:
        if squeezed(line):
            block.append(line)
        else:
            yield block
            block = []
    if block:
        yield block


def _case_readings(pieces: list[str], lines: list[str]) -> Iterator[Iterable[Block]]:
    """Ways to cut an output into cases, since its blank lines may be wrong too."""
    yield _blocks(lines)
    if lines and not lines[0]:
        yield _blocks(islice(lines, next((at for at, line in enumerate(lines) if line), 0), None))
    runs = sum(map(bool, _blocks(lines)))
    if runs == sum(piece != "\n" for piece in pieces):
        filled = filter(None, _blocks(lines))
        yield ([] if piece == "\n" else next(filled) for piece in pieces)
    elif runs == 1 and sum(1 for _ in _filled(lines)) >= sum(piece.count("\n") - 1 for piece in pieces):
        rest = _filled(lines)
        yield chain((list(islice(rest, piece.count("\n") - 1)) for piece in pieces), ([x] for x in rest))


def _compare(pieces: list[str], blocks: Iterable[Block]) -> Wrong:
    blocks, differing, missing, first = iter(blocks), 0, 0, None
    for index, piece in enumerate(pieces):
        expected, given = _block(piece), next(blocks, None)
        if expected != given and not _same(map(squeezed, expected), map(squeezed, given or [])):
            differing += 1
            missing += given is None
            first = first or Difference(index, expected, given)
    return Wrong(differing, missing, first, list(chain.from_iterable(blocks)))
