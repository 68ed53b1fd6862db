"""A shortest expression for any number, by searching backward into the stored layers.

docs/performance.md explains the method."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import count

from solvers.nexpr.expression import Expression, join
from solvers.nexpr.layers import DIGIT, JUDGE_USES, NUMBER, Layer, built_once, layer, repeated

ENOUGH_VALUES = 8_000  # store layers until the last one is this large

Inverse = tuple[int, int, str]  # x must lie in [low, high] for this shape to work


def shortest(digit: int, number: int, exact: bool = False) -> Expression:
    """An expression with the fewest uses, dropping no remainder if that costs nothing.

    With `exact`, no division may drop a remainder."""
    DIGIT.require(digit)
    NUMBER.require(number)
    search = _Search(digit, bool(exact))
    best = next(filter(None, (search.find(number, number, uses) for uses in count(1))))
    if any(step.remainder for step in best.steps()):
        return _Search(digit, True).find(number, number, best.uses) or best
    return best


@built_once
def _stored_layers(digit: int, exact: bool) -> list[Layer]:
    layers: list[Layer] = [()]
    while len(layers) <= JUDGE_USES or len(layers[-1]) < ENOUGH_VALUES:
        layers.append(layer(digit, len(layers), exact))
    return layers


def _inverses(a: int, low: int, high: int, exact: bool) -> Iterator[Inverse]:
    """Each way to land in [low, high] from `a` and a positive x. Exact searches have low == high."""
    if a < high:
        yield low - a if a < low else 1, high - a, "x+a"
        if high % a <= high - low:
            yield -(-low // a), high // a, "x*a"
    yield low + a, high + a, "x-a"
    yield low * a, high * a + (0 if exact else a - 1), "x/a"
    if a > low:
        yield max(a - high, 1), a - low, "a-x"
        if a // (high + 1) < a // low and not (exact and a % low):
            yield a // low if exact else a // (high + 1) + 1, a // low, "a/x"


class _Search:
    def __init__(self, digit: int, exact: bool) -> None:
        self.digit, self.exact = digit, exact
        self.layers = _stored_layers(digit, exact)
        self.dead_ends: set[tuple[int, int, int]] = set()

    def find(self, low: int, high: int, uses: int) -> Expression | None:
        """An expression of exactly `uses` uses with a value in [low, high].

        It relies on no cheaper one existing: then each operand is at its cheapest too, and so
        is in the layer of its own size."""
        if (low, high, uses) in self.dead_ends:
            return None
        if uses < len(self.layers):
            values = self.layers[uses]
            at = bisect_left(values, low)
            if at == len(values) or values[at] > high:
                return None
        if low <= repeated(self.digit, uses) <= high:
            return Expression(repeated(self.digit, uses))
        for used in range(uses // 2, 0, -1):
            rest = uses - used
            stored = self.layers[rest] if rest < len(self.layers) else None
            for a in self.layers[used]:
                for x_low, x_high, shape in _inverses(a, low, high, self.exact):
                    if stored and not (x_low <= stored[-1] and stored[bisect_left(stored, x_low)] <= x_high):
                        continue
                    if (x := self.find(x_low, x_high, rest)) and (known := self.find(a, a, used)):
                        return join(x, shape[1], known) if shape[0] == "x" else join(known, shape[1], x)
        self.dead_ends.add((low, high, uses))
        return None
