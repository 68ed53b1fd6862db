"""How to try a mulgame program: on files that keep to the statement."""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence

from solvers.mulgame.cases import LARGEST
from solvers.mulgame.game import ENDS
from solvers.mulgame.mistakes import FITS_32_BITS
from solvers.mulgame.parsing import size
from solvers.problem import Fit, Programs

_EVERY_N_TO, _LINES = 400, 30
_ITS_WORDS = re.compile(r"(?i)\bwins\b|\b(ollie|donghyuk)\b")

_BOUNDARIES = [
    n for end in ENDS if _EVERY_N_TO < end < FITS_32_BITS for n in (end, end + 1)
]
# Where 32 bits give out: for p in a search, for p that wraps, and for a signed n.
_OVERFLOWS = [
    n for end in (2**30, 9 * 18**7 % 2**32, 2**31 - 1) for n in (end, end + 1)
]
_ASCENDING = [
    *range(2, _EVERY_N_TO + 1),
    *_BOUNDARIES,
    FITS_32_BITS,
    *_OVERFLOWS,
    LARGEST,
]


def _batches() -> list[Sequence[int]]:
    small = range(3, _EVERY_N_TO + 1)
    return [
        [2],  # a program that fails on anything is found at once
        *(small[at : at + _LINES] for at in range(0, len(small), _LINES)),
        [163, 162, 19, 18, 18, 10, 9, 9, 2],  # downward, for what is not reset
        [*_BOUNDARIES, FITS_32_BITS],
        [*_OVERFLOWS, LARGEST],
    ]


def _smallest(n: int, fails: Callable[[int], bool]) -> int:
    """It passed the n before this one in the batches, so the change lies between."""
    passed = max((other for other in _ASCENDING if other < n), default=n - 1)
    if n - 1 == passed or not fails(n - 1):
        return n
    between = range(passed + 1, n - 1)
    return between.start + bisect_left(between, True, key=fails)


def _fit(source: str) -> Fit:
    return Fit.YES if _ITS_WORDS.search(source) else Fit.NO


PROGRAMS = Programs(_fit, _batches, size, _smallest)
