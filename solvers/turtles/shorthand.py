"""Turtles as people type them, top first: `A B C -> C A B`, or on two lines.

Names are split at commas if there are any, and else at spaces."""

import re
from itertools import pairwise, takewhile

from solvers.forgiving import talk
from solvers.forgiving.unwrapping import has_markup
from solvers.problem import Parsed
from solvers.text.errors import InputError, Note, clip
from solvers.text.reading import FENCE, Lines
from solvers.turtles.names import first_fault
from solvers.turtles.stacks import Case

ARROW = re.compile(r"[-–—=]{1,2}>|[→⇒]")  # "->", "=>", "→"
_LABEL = re.compile(r"(?i)^(?:start|goal|from|to|처음|시작|목표) ?[:=]")  # "start: A B"
_MOST_ROWS, _MOST_ROWS_WITHOUT_ARROWS = 50, 5
_LONGEST = 200_000  # characters in all; nobody types more


def read(lines: Lines) -> Parsed[Case] | None:
    """None unless it is plainly this form."""
    if len(lines.texts) > _MOST_ROWS or sum(map(len, lines.texts)) > _LONGEST:
        return None
    rows = {
        number: row
        for number, row in enumerate(lines.rows, 1)
        if row and not FENCE.fullmatch(row)
    }
    if any(has_markup(row) or row.isdecimal() for row in rows.values()):
        return None  # markup comes off first, and a count belongs to the judge's format
    found = _on_two_lines(rows) or _with_arrows(rows)
    if not found:
        return None
    notes = lines.encoding_notes()
    for number, case in list(found.items())[:1]:
        names = clip(", ".join(case.start), 60)
        notes.append(Note("shorthand", number, count=len(case.start), text=names))
    if any(_has_strange_words(rows[number], case) for number, case in found.items()):
        notes.append(Note("among_words"))
    others = [number for number in rows if number not in found]
    notes += [
        Note("title", number, text=clip(rows[number], 60)) for number in others[:3]
    ]
    return Parsed(list(found.values()), notes)


def _on_two_lines(rows: dict[int, str]) -> dict[int, Case]:
    """The one pair of neighbours with the same names. The second leaves `rows`."""
    if len(rows) > _MOST_ROWS_WITHOUT_ARROWS:
        return {}
    pairs = {}
    for first, second in pairwise(rows):
        sides = ARROW.split(f"{rows[first]} {rows[second]}")
        case = _case(*(sides if len(sides) == 2 else (rows[first], rows[second])))
        if len(sides) < 3 and len(case.start) > 1 and not first_fault(*case):
            pairs[first, second] = case
    if len(pairs) != 1:
        return {}
    (((first, second), case),) = pairs.items()
    del rows[second]
    return {first: case}


def _with_arrows(rows: dict[int, str]) -> dict[int, Case]:
    found = {}
    for number, row in rows.items():
        if len(sides := ARROW.split(row)) != 2:
            continue
        case = _case(*sides)
        fault = first_fault(*case)
        if case.start and not fault:
            found[number] = case
        elif fault and len(case.start) > 1 and set(case.start) & set(case.goal):
            raise InputError(fault.error.code, number, **fault.error.facts)
    return found


def _case(start: str, goal: str) -> Case:
    def names(side: str) -> list[str]:
        side = _LABEL.sub("", side.strip()).strip()
        if side[:1] == "[" and side[-1:] == "]":  # as Python prints a list
            side = side[1:-1].replace("'", "").replace('"', "")
        parts = side.split(",") if "," in start + goal else side.split()
        return [name.strip() for name in parts if name.strip()]

    first, last = start.split(), goal.split()
    if before := _talk(first, last):
        start = start.split(maxsplit=before)[-1]
    if after := _talk(last[::-1], first):
        goal = goal.rsplit(maxsplit=after)[0]
    case = Case(names(start), names(goal))
    if goal.rstrip().endswith("?"):  # "A B -> B A 최선인가요?"
        return Case(case.start, names(goal.replace("?", ""))[: len(case.start)])
    return case


def _talk(words: list[str], other_side: list[str]) -> int:
    """How many of the first words are a question's, and not names that the other side
    lacks. One alone may be a name, as in "Do Re Mi"."""
    names = {word.strip("?,") for word in other_side}
    spare = takewhile(lambda word: word.strip("?,") not in names, words[:20])
    said = list(takewhile(talk.is_no_turtle, spare))
    return len(said) if len(said) > 1 or talk.asks_of("turtles", "".join(said)) else 0


def _has_strange_words(row: str, case: Case) -> bool:
    """Whether a question went on after the goal, perhaps about something else."""
    rest = row.rpartition(case.goal[-1])[2]
    return row.endswith("?") and not talk.is_about("turtles", rest)
