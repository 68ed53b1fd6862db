"""Makes inputs at a problem's bounds, by running its testlib validator backwards.

backwards/backwards.h tells how, and cases.py decides which of them are fair."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.library.tools import Tools
from solvers.judging.task import Case, Made, Origin, Shape
from solvers.text.programs import language_of

HEADERS = Path(__file__).with_name("backwards")

# Each shape with a variant of it, and the seconds of CPU after which it is left out.
WANTED = [
    (Shape.CORNER, 0, 30),  # every size is least and every value most, so it is small
    (Shape.RANDOM, 0, 30),
    (Shape.EQUAL, 0, 30),
    (Shape.RISING, 0, 30),
    (Shape.RANDOM, 1, 20),  # four in five values are the plain one, as in a maze
    (Shape.MOST, 0, 20),
    (Shape.RISING, 1, 20),  # but the first value is the greatest
    (Shape.CORNER, 2, 12),  # the second value is least, and all else is most
    (Shape.CORNER, 1, 12),
    (Shape.FALLING, 0, 12),
    (Shape.CORNER, 3, 12),
    (Shape.LEAST, 0, 12),
]
_LESSON_CASES, _LESSON_LENGTH = 60, 20_000  # how many small cases, and how small
_SIZES_TOLD = 4


def at_the_bounds(tools: Tools, small: Sequence[Case]) -> Iterator[Case]:
    """One input for each wanted shape that the validator allows, not yet answered."""
    began = tools.seconds
    validator = tools.folder.only("validator")
    if not validator or not (backwards := _built_backwards(tools, validator)):
        return
    short = [case for case in small if len(case.input) <= _LESSON_LENGTH]
    step = len(short) // _LESSON_CASES + 1
    lessons = "".join(f"{case.input}\f" for case in short[::step])
    search = tools.run(backwards, lessons)
    if search.fault or not search.output:
        return
    for shape, variant, seconds in WANTED:
        if tools.seconds - began > seconds:
            return
        run = tools.run(backwards, lessons, [shape, str(variant), str(search.output)])
        if run.output and not run.fault:
            made = _described(run.errors)
            yield Case(run.output, origin=Origin.LARGEST, made=made)


def _built_backwards(tools: Tools, validator: str) -> str | None:
    """The name to run it by. With no testlib.h, nothing could check what it makes."""
    if language_of("", validator) != "cpp" or not tools.builds(validator):
        return None
    source = (tools.folder.path / validator).read_text("utf-8-sig", errors="replace")
    if "testlib.h" not in source:
        return None
    headers = {path.name: path.read_bytes() for path in sorted(HEADERS.glob("*.h"))}
    headers["testlib.h"] = headers.pop("backwards.h")
    return tools.variant(
        validator,
        "backwards",
        source=f"#include <bits/stdc++.h>\n{source}",  # which is precompiled
        headers=headers,
        build="fast",
        standard="gnu++2b",
    )


def _described(errors: str) -> Made:
    """Reads the last line of stderr: `rising 1 N 500000`, with tabs between."""
    shape, is_largest, *fields = errors.rpartition("\n")[2].split("\t")
    sizes = [
        f"{name} = {int(value):,}"
        for name, value in zip(fields[::2], fields[1::2], strict=True)
    ]
    return Made(shape, ", ".join(sizes[:_SIZES_TOLD]), is_largest == "1")
