"""A shortest expression for any number, by searching backward into the stored layers.

Layers grow threefold with each use, so only the first ten or so can be stored. For
more uses, undo the last operation. One operand, a, has at most half of the uses, and
so is stored. That leaves an interval in which the other operand, x, must lie: a smaller
question of the same kind. docs/nexpr-search.md has the method in full."""

import operator
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from math import inf

from solvers.nexpr.layers import (
    DIGIT,
    JUDGE_USES,
    NUMBER,
    Layer,
    built_once,
    layer,
    repeated,
)

ENOUGH_VALUES = 8_000  # store layers until the last one is this large

# (shape, a, low, high): with a last operation such as "x-a", x must lie in [low, high].
Inverse = tuple[str, int, int, int]

# Every value is positive, so // is the judge's division.
_APPLY: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "": 3}


@dataclass(frozen=True)
class Expression:
    """A run of the digit, such as 555, or an operator with its two operands."""

    value: int
    operator: str = ""
    operands: tuple["Expression", ...] = ()

    @property
    def uses(self) -> int:
        return sum(operand.uses for operand in self.operands) or len(str(self.value))

    @property
    def remainder(self) -> int:
        """What this one operation drops."""
        if self.operator != "/":
            return 0
        return self.operands[0].value % self.operands[1].value

    def steps(self) -> list["Expression"]:
        """Every operation, in the order of evaluation."""
        if not self.operands:
            return []
        left, right = self.operands
        return [*left.steps(), *right.steps(), self]

    def __str__(self) -> str:
        if not self.operands:
            return str(self.value)
        left, right = self.operands
        binding = _BINDING[self.operator]
        first = f"({left})" if _BINDING[left.operator] < binding else left
        second = f"({right})" if _BINDING[right.operator] <= binding else right
        return f"{first} {self.operator} {second}"


def join(a: Expression, sign: str, right: Expression) -> Expression:
    """`a sign right`, regrouped to the left where that saves parentheses."""
    value = _APPLY[sign](a.value, right.value)
    match sign, right.operator, right.operands:
        case ("+", "+" | "-", (b, c)) | ("*", "*", (b, c)):
            return join(join(a, sign, b), right.operator, c)
        case ("-", "+", (b, c)) | ("/", "*", (b, c)):
            return join(join(a, sign, b), sign, c)
        case "-", "-", (b, c):
            # Adding first keeps every step positive.
            return join(join(a, "+", c), "-", b)
        case "*", "/", (b, c) if a.value * b.value // c.value == value:
            return join(join(a, "*", b), "/", c)
        case "-", "/", (Expression(_, "+", (b, c)), Expression(3) as d):
            # The one coincidence that occurs: a - (3 + 3) / 3 is a - 3 + 3 / 3.
            if a.value > b.value == c.value and b.value % 3 == 0:
                return join(join(a, "-", b), "+", join(c, "/", d))
    return Expression(value, sign, (a, right))


def shortest(digit: int, number: int, exact: bool = False) -> Expression:
    """An expression with the fewest uses, dropping no remainder if that costs nothing.

    With `exact`, no division may drop a remainder."""
    DIGIT.require(digit)
    NUMBER.require(number)
    search = _search(digit, bool(exact))
    uses = 1
    while not (best := search.find(number, number, uses)):
        uses += 1
    if any(step.remainder for step in best.steps()):
        return _search(digit, True).find(number, number, best.uses) or best
    return best


def _holds(values: Layer, low: int, high: int) -> bool:
    return low <= values[-1] and values[bisect_left(values, low)] <= high


def _sums(known: Layer, low: int, high: int) -> Iterator[Inverse]:
    """Each sum or difference of a known a and a positive x in [low, high]."""
    for a in known:
        if a < high:
            yield "x+a", a, low - a if a < low else 1, high - a
        yield "x-a", a, low + a, high + a
        if a > low:
            yield "a-x", a, a - high if a > high else 1, a - low


def _products(
    known: Layer, low: int, high: int, exact: bool, top: float
) -> Iterator[Inverse]:
    """Likewise each product or quotient. In an exact search, low equals high."""
    for a in known:
        if high % a <= high - low:  # a multiple of a lies in the interval
            yield "x*a", a, (low + a - 1) // a, high // a
        if low * a <= top:  # the largest x that there is
            yield "x/a", a, low * a, high * a + (0 if exact else a - 1)
        if a > low and not (exact and a % low):
            yield "a/x", a, a // low if exact else a // (high + 1) + 1, a // low


@cache
def _splits(uses: int, stored: int) -> list[int]:
    """The uses that a may have. Those come first where a look-up settles x."""
    return sorted(range(1, uses // 2 + 1), key=lambda used: uses - used >= stored)


@dataclass(frozen=True)
class _Search:
    digit: int
    exact: bool
    layers: list[Layer]

    def find(
        self, low: int, high: int, uses: int, sums: bool = True
    ) -> Expression | None:
        """An expression of exactly `uses` uses with a value in [low, high].

        It relies on no cheaper one existing: then each operand is at its cheapest too,
        and so is in the layer of its own size."""
        if low > high:
            return None
        if self._is_stored(uses) and not _holds(self.layers[uses], low, high):
            return None
        if low <= repeated(self.digit, uses) <= high:
            return Expression(repeated(self.digit, uses))
        # A sum's terms can be regrouped as its largest term and the rest, or else as
        # two parts of at most two thirds of its uses. So if those are stored, a sum
        # inside a sum need not be searched.
        sums_in_sums = not self._is_stored(uses * 2 // 3)
        for used in _splits(uses, len(self.layers)):
            known, rest = self.layers[used], uses - used
            found = None
            top = self.layers[rest][-1] if self._is_stored(rest) else inf
            if sums and low <= top + known[-1]:
                found = self._undo(_sums(known, low, high), used, rest, sums_in_sums)
            products = _products(known, low, high, self.exact, top)
            if found := found or self._undo(products, used, rest, sums=True):
                return found
        return None

    def _is_stored(self, uses: int) -> bool:
        return uses < len(self.layers)

    def _undo(
        self, inverses: Iterator[Inverse], used: int, rest: int, sums: bool
    ) -> Expression | None:
        """The first of these operations for which there is an x of `rest` uses."""
        stored = self.layers[rest] if self._is_stored(rest) else None
        for shape, a, low, high in inverses:
            if stored and not _holds(stored, low, high):
                continue  # nearly all end here
            x = self.find(low, high, rest, sums or bool(stored))
            if x and (known := self.find(a, a, used)):
                first, sign = shape[0], shape[1]
                return join(x, sign, known) if first == "x" else join(known, sign, x)
        return None


@built_once
def _search(digit: int, exact: bool) -> _Search:
    layers: list[Layer] = [()]
    while len(layers) <= JUDGE_USES or len(layers[-1]) < ENOUGH_VALUES:
        layers.append(layer(digit, len(layers), exact))
    return _Search(digit, exact, layers)
