"""The dynamic programme: layer k holds the values whose cheapest expression has k uses.

Such an expression is the digit written k times, or two cheaper ones joined by an
operator. So layer k comes from the pairs of layers i and k - i."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cache, wraps
from threading import RLock
from typing import TypeVar, cast

from solvers.text.errors import Interval

DIGIT = Interval("N", 1, 9)
NUMBER = Interval("number", 1, 32_000)
JUDGE_USES = 8  # past this the judge answers -1

Layer = Sequence[int]  # ascending
Build = TypeVar("Build", bound=Callable[..., object])


def built_once(build: Build) -> Build:
    """Like `cache`, but threads that want the same table share one build.

    The outer cache answers for a finished table without waiting for the lock."""
    lock, remembered = RLock(), cache(build)

    @cache
    @wraps(build)
    def guarded(*key: object) -> object:
        with lock:
            return remembered(*key)

    return cast(Build, guarded)


@cache
def repeated(digit: int, uses: int) -> int:
    """5, 55, 555, ..."""
    return int(str(digit) * uses)


@built_once
def layer(digit: int, uses: int, exact: bool) -> Layer:
    """The values whose cheapest expression has this many uses. It keeps only positive
    ones, which changes no answer. A cap on their size would change some."""
    values = {repeated(digit, uses)}
    for used in range(1, uses // 2 + 1):
        others = list(layer(digit, uses - used, exact))
        for a in layer(digit, used, exact):
            cut = bisect_right(others, a)
            smaller, larger = others[:cut], others[cut:]
            values.update([a + b for b in others], [a * b for b in others])
            values.update([a - b for b in smaller], [b - a for b in larger])
            values.update([a // b for b in smaller if not (exact and a % b)])
            values.update([b // a for b in larger if not (exact and b % a)])
    cheaper = (layer(digit, fewer, exact) for fewer in range(1, uses))
    values.difference_update([0], *cheaper)
    return array("q", sorted(values))  # a fifth of the memory of a list


def answers_from(layers: Iterable[Iterable[float]]) -> Sequence[int]:
    """For each number, the first layer that holds it, counting from 1; else -1."""
    answers, top = array("b", [-1]) * (NUMBER.high + 1), NUMBER.high
    for uses, values in reversed(list(enumerate(layers, 1))):
        for value in values:
            if 0 < value <= top and value % 1 == 0:
                answers[int(value)] = uses
    return answers


@built_once
def _judge_answers(digit: int) -> Sequence[int]:
    DIGIT.require(digit)
    return answers_from(layer(digit, uses, False) for uses in range(1, JUDGE_USES + 1))


def min_uses(digit: int, number: int) -> int:
    """The judge's answer: the fewest uses that make the number, or -1 past 8."""
    NUMBER.require(number)
    return _judge_answers(digit)[number]


def first_reached(digit: int, exact: bool = False) -> list[int]:
    """How many of the judge's numbers need exactly 1, 2, ... 8 uses."""
    return [
        bisect_right(layer(digit, uses, exact), NUMBER.high)
        for uses in range(1, JUDGE_USES + 1)
    ]
