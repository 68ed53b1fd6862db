"""The turtles file format: K, then for each case n, the start and the goal."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from solvers.problem import Fit, Parsed
from solvers.text.errors import Bounds, InputError, Note, clip
from solvers.text.reading import Lines
from solvers.turtles import shorthand
from solvers.turtles.names import first_fault
from solvers.turtles.stacks import Case, Stack

MOST_TURTLES = 200  # the judge's limits; past them we answer, with a note
LONGEST_NAME = 80

_K = Bounds("K", 0, 2**31 - 1)
_N = Bounds("n", 0, 2**31 - 1)
# Counts with more on their line: "2 Ann Bo", "2\nAnn" with a typed \n, "Input 1 2 Ann"
_RUN_TOGETHER = re.compile(r"^\d++(?:\s|\\n)|\d\s++\d++\s++\S")
# K, n and two names on one line: "2 3 Yertle Mack"
_ALL_ON_ONE_LINE = re.compile(r"(?:^|\s)\d+\s+\d+(?:\s+[^\W\d]\S*){2}")
_COUNTS = re.compile(r"\d+(?:\s+\d+)?")  # "2", or K and n together as "1 2"
_NUMBER = re.compile(r"[-+]?\d")  # how "3" and "-2" begin


def parse(lines: Lines) -> Parsed[Case]:
    try:
        return _judges_format(lines)
    except InputError:
        if short := shorthand.read(lines):
            return short
        raise


def _judges_format(lines: Lines) -> Parsed[Case]:
    """The strict reading; else one case with no K; else every complete case."""
    stated = _count(lines, 0, _K)
    try:
        strict = _cases(lines, 1)
    except InputError:
        if _lacks_k(lines, stated):
            return _lone_case(lines)
        with suppress(InputError):
            return _lone_case(lines)
        raise
    if len(strict.cases) == stated:
        return strict
    if not strict.cases:
        raise lines.error(0, "no_cases")
    with suppress(InputError):
        return _lone_case(lines)
    miscount = lines.note(0, "miscounted", stated=stated, count=len(strict.cases))
    return Parsed(strict.cases, [*strict.notes, miscount])


def _lacks_k(lines: Lines, n: int) -> bool:
    """Whether it was meant as one case, so that any error should say so."""
    count = len(lines.texts)
    end = next(filter(lines.is_frame, range(1, count)), count)
    room_for_one_case = n > 1 and 2 < end <= 1 + 2 * n
    return room_for_one_case and not _NUMBER.match(lines.texts[1])


def _lone_case(lines: Lines) -> Parsed[Case]:
    parsed = _cases(lines, 0, only_one=True)
    return Parsed(parsed.cases, [*parsed.notes, lines.note(0, "no_k")])


def _cases(lines: Lines, index: int, only_one: bool = False) -> Parsed[Case]:
    cases: list[Case] = []
    notes = list(lines.notes)
    while (at := lines.next_record(index, notes)) is not None:
        if cases and only_one:
            raise lines.error(at, "not_a_count", text=clip(lines.texts[at], 60))
        cases.append(_case(lines, at, len(cases) + 1))
        index = at + 1 + 2 * len(cases[-1].start)
    return Parsed(cases, notes + _past_the_judge(cases))


def _count(lines: Lines, index: int, bounds: Bounds) -> int:
    text = lines.texts[index]
    try:
        return bounds.read(text)
    except InputError as error:
        if error.code == "out_of_range":
            raise lines.locate(error, index) from None
    code = "lost_breaks" if _RUN_TOGETHER.search(text[:200]) else "not_a_count"
    raise lines.error(index, code, text=clip(text, 60))


def _case(lines: Lines, index: int, number: int) -> Case:
    n, first = _count(lines, index, _N), index + 1
    start, goal = lines.texts[first : first + n], lines.texts[first + n : first + 2 * n]
    fault = first_fault(start, goal) if len(goal) == n else None
    if len(goal) == n and not fault:
        return Case(start, goal)
    found = _names_found(lines, first, start, goal)
    if fault and found == 2 * n:
        raise lines.locate(fault.error, first + fault.at)
    if n > 1 and found in (1, 2) and _holds_both_stacks(" ".join(start[:found])):
        raise lines.error(first, "lost_breaks", text=clip(start[0], 60))
    facts = {
        "case": number,
        "from_line": lines.number(index),
        "found": found,
        "needed": 2 * n,
    }
    raise lines.error(index + found, "cut_short", **facts)


def _names_found(lines: Lines, first: int, start: Stack, goal: Stack) -> int:
    """In a broken case, a fence or a heading is where the data ended, unless it names a
    turtle in two whole stacks."""
    count = len(start) + len(goal)
    frame = next(filter(lines.is_frame, range(first, first + count)), None)
    if frame is None:
        return count
    text = lines.texts[frame]
    is_a_name = len(start) == len(goal) and text in start and text in goal
    return count if is_a_name else frame - first


def _holds_both_stacks(text: str) -> bool:
    words = text[:40_000].split()
    half = len(words) // 2
    return half >= 2 and sorted(words[:half]) == sorted(words[half:])


def _past_the_judge(cases: list[Case]) -> list[Note]:
    notes: dict[str, Note] = {}
    for number, (start, _) in enumerate(cases, 1):
        if len(start) > MOST_TURTLES and "tall" not in notes:
            notes["tall"] = Note(
                "tall",
                case=number,
                count=len(start),
                limit=MOST_TURTLES,
            )
        if (
            start
            and len(max(start, key=len)) > LONGEST_NAME
            and "long_name" not in notes
        ):
            notes["long_name"] = Note("long_name", case=number, limit=LONGEST_NAME)
    return list(notes.values())


def fit(lines: Lines) -> Fit:
    with suppress(InputError):
        if _judges_format(lines).cases:
            return Fit.YES
    try:
        if short := shorthand.read(lines):
            return _fit_of_shorthand(short.cases[0].start, lines)
    except InputError:  # an arrow between two stacks, with a slip in one
        return Fit.YES
    first, *rest = (text[:200] for _, text in islice(lines.records([]), 1000))
    words = first.split()
    has_names_twice = len(set(words)) < len(words) or len(first) > 100
    if has_names_twice and _ALL_ON_ONE_LINE.search(first):
        return Fit.YES
    names = [text for text in rest if not _NUMBER.match(text)]
    if not names or not _COUNTS.fullmatch(first):
        return Fit.NO
    return Fit.YES if len(names) > 1 else Fit.MAYBE


def _fit_of_shorthand(names: Stack, lines: Lines) -> Fit:
    """With no arrow, "1 2 3⏎3 1 2" may be numbers, and "162 17⏎17 162" is."""
    if any(map(shorthand.ARROW.search, lines.rows)) or not all(
        map(str.isdecimal, names)
    ):
        return Fit.YES
    return Fit.MAYBE if len(names[0]) == 1 else Fit.NO


def write(cases: Sequence[Case]) -> str:
    lines = [str(len(cases))]
    for start, goal in cases:
        lines += [str(len(start)), *start, *goal]
    return "\n".join([*lines, ""])


def size(case: Case) -> tuple[int, int]:
    return len(case.start), sum(map(len, case.start))
