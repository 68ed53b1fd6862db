"""What is true of every failing output, for any problem. It guesses at no reason."""

import re
from collections.abc import Callable, Sequence

from solvers.judging.task import Attempt
from solvers.judging.verdict import Finding, Result

_ENOUGH = 3  # failures; one or two could look so by chance
_LONGEST = 2**20
_NUMBER = re.compile(r"\d+")
_WORD = re.compile(r"[-\w.]+|\S")  # so that "n:5" ends with 5, and "-5" does not


def fact_about(
    tried: Sequence[Attempt], answer: Callable[[str], str]
) -> Finding | None:
    failed = [one for one in tried if one.result is not Result.ACCEPTED]
    if len(failed) < _ENOUGH or any(one.run.fault for one in failed):
        return None
    pairs = [(answer(one.input), one.run.output) for one in failed]
    if any(
        not right.strip() or len(right + given) > _LONGEST for right, given in pairs
    ):
        return None
    if all(_only_case_differs(*pair) for pair in pairs):
        return Finding("only_case")
    if all(_only_the_first(*pair) for pair in pairs):
        return Finding("only_first")
    # One answer over and over may stand in any output.
    if len({right for right, _ in pairs}) > 1 and all(_has_extra(*p) for p in pairs):
        return Finding("only_extra")
    return None


def _only_case_differs(right: str, given: str) -> bool:
    ours, theirs = right.split(), given.split()
    return ours != theirs and right.casefold().split() == given.casefold().split()


def _only_the_first(right: str, given: str) -> bool:
    first, _, rest = right.strip().partition("\n")
    return bool(rest) and given.split() == first.split()


def _has_extra(right: str, given: str) -> bool:
    """Before it, after it, or on lines of its own in between."""
    if "\n" in right.strip() and _shapes(given) <= _shapes(right):
        return False  # more lines like the answer's are more answers
    ours, theirs = _WORD.findall(right), _WORD.findall(given)
    lines = iter(line.strip() for line in given.split("\n"))
    return len(theirs) > len(ours) and (
        ours in (theirs[: len(ours)], theirs[-len(ours) :])
        or all(line.strip() in lines for line in right.strip().split("\n"))
    )


def _shapes(output: str) -> set[str]:
    return {_NUMBER.sub("0", line.strip()) for line in output.strip().split("\n")}
