"""Common wrong programs: the textbook solution, each with one fault."""

from collections.abc import Callable, Iterable, Sequence

from solvers.nexpr.layers import JUDGE_USES, NUMBER, answers_from, built_once, repeated
from solvers.nexpr.parsing import Case
from solvers.problem import Solver

Values = set[float]
Layers = list[Values]  # the first holds what one use makes
Pairs = Iterable[tuple[Values, Values]]


def _answers(build: Callable[[int], Layers]) -> Callable[[int], Sequence[int]]:
    return built_once(lambda digit: answers_from(build(digit)))


def _solver(build: Callable[[int], Layers]) -> Solver[Case]:
    answers = _answers(build)
    return lambda cases: (f"{answers(digit)[number]}\n" for digit, number in cases)


def _toward_zero(a: float, bs: Values) -> list[float]:
    return [int(a / b) for b in bs if b]


def _textbook(
    digit: int,
    divide: Callable[[float, Values], list[float]] = _toward_zero,
    pairs: Callable[[Layers], Pairs] = lambda layers: zip(
        layers, reversed(layers), strict=True
    ),
    amend: Callable[[Values, Layers], Values] = lambda values, layers: values,
) -> Layers:
    """Right with its defaults. Unlike the real solver it keeps signs and repeats, as
    learners do."""
    layers: Layers = []
    for uses in range(1, JUDGE_USES + 1):
        values: Values = {repeated(digit, uses)}
        for lefts, bs in pairs(layers):
            for a in lefts:
                values.update(
                    [a + b for b in bs],
                    [a - b for b in bs],
                    [a * b for b in bs],
                    divide(a, bs),
                )
        layers.append(amend(values, layers))
    return layers


def glued_digit(digit: int) -> Layers:
    def glue(values: Values, layers: Layers) -> Values:
        return (
            values | {value * 10 + digit for value in layers[-1]} if layers else values
        )

    return _textbook(digit, amend=glue)


def half_the_splits(digit: int) -> Layers:
    def smaller_first(layers: Layers) -> Pairs:
        return [(layers[at], layers[-1 - at]) for at in range((len(layers) + 1) // 2)]

    return _textbook(digit, pairs=smaller_first)


def no_parentheses(digit: int) -> Layers:
    def chained(layers: Layers) -> Pairs:
        return [
            (values, {repeated(digit, len(layers) - at)})
            for at, values in enumerate(layers)
        ]

    return _textbook(digit, pairs=chained)


def real_division(digit: int) -> Layers:
    return _textbook(digit, divide=lambda a, bs: [a / b for b in bs if b])


def only_exact_division(digit: int) -> Layers:
    return _textbook(
        digit, divide=lambda a, bs: [a // b for b in bs if b and a % b == 0]
    )


def capped_values(digit: int) -> Layers:
    return _textbook(
        digit, amend=lambda values, layers: {v for v in values if v <= NUMBER.high}
    )


def _floored(digit: int) -> Layers:
    return _textbook(digit, divide=lambda a, bs: [a // b for b in bs if b])


def first_layer_unchecked(digit: int) -> Layers:
    return [set(), *_textbook(digit)[1:]]


MISTAKES = {
    "glued_digit": _solver(glued_digit),
    "half_the_splits": _solver(half_the_splits),
    "no_parentheses": _solver(no_parentheses),
    "real_division": _solver(real_division),
    "only_exact_division": _solver(only_exact_division),
    "capped_values": _solver(capped_values),
    "floor_division": _solver(_floored),
    "first_layer_unchecked": _solver(first_layer_unchecked),
}
floor_division = _answers(_floored)
