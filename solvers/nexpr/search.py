"""A shortest expression for any number, by searching backward into the stored layers.

docs/performance.md explains the method."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from solvers.nexpr.expression import Expression, join
from solvers.nexpr.layers import DIGIT, JUDGE_USES, NUMBER, Layer, built_once, layer, repeated

ENOUGH_VALUES = 8_000  # store layers until the last one is this large

Inverse = tuple[str, int, int, int]  # with this shape and this a, x must lie in [low, high]


def shortest(digit: int, number: int, exact: bool = False) -> Expression:
    """An expression with the fewest uses, dropping no remainder if that costs nothing.

    With `exact`, no division may drop a remainder."""
    DIGIT.require(digit)
    NUMBER.require(number)
    search = _search(digit, bool(exact))
    best = next(filter(None, (search.find(number, number, uses) for uses in count(1))))
    if any(step.remainder for step in best.steps()):
        return _search(digit, True).find(number, number, best.uses) or best
    return best


def _holds(values: Layer, low: int, high: int) -> bool:
    return low <= values[-1] and values[bisect_left(values, low)] <= high


def _sums(known: Layer, low: int, high: int) -> Iterator[Inverse]:
    """Each way to land in [low, high] by adding or subtracting a known a and a positive x."""
    for a in known:
        if a < high:
            yield "x+a", a, low - a if a < low else 1, high - a
        yield "x-a", a, low + a, high + a
        if a > low:
            yield "a-x", a, a - high if a > high else 1, a - low


def _products(known: Layer, low: int, high: int, exact: bool) -> Iterator[Inverse]:
    """Likewise by multiplying or dividing. In an exact search, low and high stay equal."""
    for a in known:
        if high % a <= high - low:
            yield "x*a", a, -(-low // a), high // a
        yield "x/a", a, low * a, high * a + (0 if exact else a - 1)
        if a > low and not (exact and a % low):
            yield "a/x", a, a // low if exact else a // (high + 1) + 1, a // low


@dataclass(frozen=True)
class _Search:
    digit: int
    exact: bool
    layers: list[Layer]

    def find(self, low: int, high: int, uses: int, sums: bool = True) -> Expression | None:
        """An expression of exactly `uses` uses with a value in [low, high].

        It relies on no cheaper one existing: then each operand is at its cheapest too, and so
        is in the layer of its own size."""
        if low > high or (uses < len(self.layers) and not _holds(self.layers[uses], low, high)):
            return None
        if low <= repeated(self.digit, uses) <= high:
            return Expression(repeated(self.digit, uses))
        # A sum's terms can be regrouped as its largest term and the rest, or else as two parts of at
        # most two thirds of its uses. So if those are stored, a sum inside a sum need not be searched.
        sums_within_sums = uses * 2 // 3 >= len(self.layers)
        # First the splits that a look-up settles, then those that need a further search.
        for used in sorted(range(1, uses // 2 + 1), key=lambda used: uses - used >= len(self.layers)):
            rest, known = uses - used, self.layers[used]
            stored = self.layers[rest] if rest < len(self.layers) else None
            top = stored[-1] if stored else 0
            for inverses, within in (
                (_sums(known if sums else (), low, high), sums_within_sums),
                (_products(known, low, high, self.exact), True),
            ):
                for shape, a, x_low, x_high in inverses:
                    if stored and (x_low > top or stored[bisect_left(stored, x_low)] > x_high):
                        continue  # `_holds`, inline: nearly all the time goes here
                    x = self.find(x_low, x_high, rest, within or bool(stored))
                    if x and (operand := self.find(a, a, used)):
                        return join(x, shape[1], operand) if shape[0] == "x" else join(operand, shape[1], x)
        return None


@built_once
def _search(digit: int, exact: bool) -> _Search:
    layers: list[Layer] = [()]
    while len(layers) <= JUDGE_USES or len(layers[-1]) < ENOUGH_VALUES:
        layers.append(layer(digit, len(layers), exact))
    return _Search(digit, exact, layers)
