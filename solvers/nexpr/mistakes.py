"""Common wrong programs: the textbook solution, each with one fault."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from solvers.nexpr.layers import JUDGE_USES, NUMBER, answers_from, built_once, repeated
from solvers.nexpr.parsing import Case
from solvers.problem import Solver

Values = set[float]
Layers = list[Values]  # the first holds what one use makes
Pairs = Iterable[tuple[Values, Values]]

MISTAKES: dict[str, Solver[Case]] = {}


def mistake(build: Callable[[int], Layers]) -> Callable[[int], Sequence[int]]:
    """Registers a wrong way to build a digit's layers. Only its answers are kept, a byte for each."""

    @built_once
    def answers(digit: int) -> Sequence[int]:
        return answers_from(build(digit))

    def solve(cases: Sequence[Case], judge: str) -> Iterator[str]:
        return (f"{answers(digit)[number]}\n" for digit, number in cases)

    MISTAKES[build.__name__] = solve
    return answers


def _toward_zero(a: float, bs: Values) -> list[float]:
    return [int(a / b) for b in bs if b]


def _textbook(
    digit: int,
    divide: Callable[[float, Values], list[float]] = _toward_zero,
    pairs: Callable[[Layers], Pairs] = lambda layers: zip(layers, reversed(layers), strict=True),
    amend: Callable[[Values, Layers], Values] = lambda values, layers: values,
) -> Layers:
    """Right with its defaults. Unlike the real solver it keeps signs and repeats, as learners do."""
    layers: Layers = []
    for uses in range(1, JUDGE_USES + 1):
        values: Values = {repeated(digit, uses)}
        for lefts, bs in pairs(layers):
            for a in lefts:
                values.update([a + b for b in bs], [a - b for b in bs], [a * b for b in bs], divide(a, bs))
        layers.append(amend(values, layers))
    return layers


@mistake
def glued_digit(digit: int) -> Layers:
    def glue(values: Values, layers: Layers) -> Values:
        return values | {value * 10 + digit for value in layers[-1]} if layers else values

    return _textbook(digit, amend=glue)


@mistake
def half_the_splits(digit: int) -> Layers:
    def smaller_first(layers: Layers) -> Pairs:
        return [(layers[at], layers[-1 - at]) for at in range((len(layers) + 1) // 2)]

    return _textbook(digit, pairs=smaller_first)


@mistake
def no_parentheses(digit: int) -> Layers:
    def chained(layers: Layers) -> Pairs:
        return [(values, {repeated(digit, len(layers) - at)}) for at, values in enumerate(layers)]

    return _textbook(digit, pairs=chained)


@mistake
def real_division(digit: int) -> Layers:
    return _textbook(digit, divide=lambda a, bs: [a / b for b in bs if b])


@mistake
def only_exact_division(digit: int) -> Layers:
    return _textbook(digit, divide=lambda a, bs: [a // b for b in bs if b and a % b == 0])


@mistake
def capped_values(digit: int) -> Layers:
    return _textbook(digit, amend=lambda values, layers: {v for v in values if v <= NUMBER.high})


@mistake
def floor_division(digit: int) -> Layers:
    return _textbook(digit, divide=lambda a, bs: [a // b for b in bs if b])


@mistake
def first_layer_unchecked(digit: int) -> Layers:
    return [set(), *_textbook(digit)[1:]]
