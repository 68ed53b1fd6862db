"""Common wrong programs. Each says whether the first player wins, or None where its
output stops."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from solvers.mulgame.game import ENDS, N, first_player_wins, verdicts
from solvers.problem import Solver

Guess = Callable[[int], bool | None]


def _solver(guess: Guess, judge: str) -> Solver[int]:
    def solve(cases: Sequence[int]) -> Iterator[str]:
        first, second = verdicts(judge)
        for wins in map(guess, cases):
            if wins is None:
                return
            yield first if wins else second

    return solve


def strictly_greater(n: int) -> bool:
    return bisect_left(ENDS, n + 1) % 2 == 0


def always_nine(n: int) -> bool:
    p, first = 9, True
    while p < n:
        p, first = p * 9, not first
    return first


_PRODUCTS = sorted(
    p
    for twos in range(34)
    for nines in range(12)
    if (p := 2**twos * 9**nines) < 2 * N.high
)


def only_two_and_nine(n: int) -> bool:
    # No p lies between n and the next product, so that is the same game, and the cache
    # stays small.
    return _wins_by_two_or_nine(_PRODUCTS[bisect_left(_PRODUCTS, n)])


@cache
def _wins_by_two_or_nine(n: int) -> bool:
    return n <= 9 or not (
        only_two_and_nine(-(-n // 2)) and only_two_and_nine(-(-n // 9))
    )


def rounding_down(n: int) -> bool:
    while n > 18:
        n //= 18
    return n <= 9


def p_in_32_bits(n: int) -> bool | None:
    p, first = 9, True
    while 0 < p < n:
        p, first = p * (2 if first else 9) % 2**32, not first
    return first if p else None


def n_in_signed_32_bits(n: int) -> bool | None:
    return first_player_wins(n) if n < 2**31 else None


def mistakes(judge: str) -> dict[str, Solver[int]]:
    guesses: list[Guess] = [
        strictly_greater,
        always_nine,
        only_two_and_nine,
        rounding_down,
        p_in_32_bits,
        n_in_signed_32_bits,
    ]
    return {guess.__name__: _solver(guess, judge) for guess in guesses}
