"""Who wins and how.

The position (p, n) is the game for ceil(n / p), so one table of ranges decides all."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from math import prod

from solvers.text.errors import InputError, Interval, clip

N = Interval("n", 1, 2**32 - 1)
MULTIPLIERS = range(2, 10)

# Where each range of n ends: 9, 18, 162, ... The first player wins every other one.
ENDS = [end for k in range(8) for end in (9 * 18**k, 18 * 18**k)]

DEFAULT_SITE = "baekjoon"
PLAYERS = {"baekjoon": ("Baekjoon", "Donghyuk"), "uva": ("Stan", "Ollie")}


@dataclass(frozen=True)
class Range:
    """A run of n with one winner."""

    low: int
    high: int
    first_wins: bool


RANGES = [
    Range(before + 1, min(end, N.high), at % 2 == 0)
    for at, (before, end) in enumerate(zip([1, *ENDS], ENDS, strict=False))
    if before < N.high
]


def ranges_for(n: int) -> list[Range]:
    """The ranges to show beside this n. The judges start at 2, so 1 joins them only
    when it is asked for."""
    return [replace(RANGES[0], low=1), *RANGES[1:]] if n == 1 else RANGES


def range_index(n: int) -> int:
    N.require(n)
    return bisect_left(ENDS, n)


def first_player_wins(n: int) -> bool:
    return RANGES[range_index(n)].first_wins


def remaining(n: int, p: int) -> int:
    """The n of the fresh game that this position equals."""
    return -(-n // p)


def winning_moves(n: int, p: int = 1) -> list[int]:
    """The multipliers that win for the player to move at p; none once it is over."""
    N.require(n)
    Interval("p", 1, N.high * 9).require(p)
    if p >= n and p > 1:
        return []
    return [
        m
        for m in MULTIPLIERS
        if p * m >= n or not first_player_wins(remaining(n, p * m))
    ]


def verdicts(site: str) -> tuple[str, str]:
    """The judge's line when the first player wins, and when the second does."""
    if site not in PLAYERS:
        raise InputError("unknown_judge", text=clip(site))
    first, second = PLAYERS[site]
    return f"{first} wins.\n", f"{second} wins.\n"


def solve(cases: Iterable[int], site: str) -> list[str]:
    by_range = verdicts(site) * len(ENDS)  # first, second, first, ...
    return [by_range[bisect_left(ENDS, n)] for n in cases]


@dataclass(frozen=True)
class Turn:
    player: int  # 0 moves first
    p: int  # before the move
    move: int


@dataclass(frozen=True)
class Game:
    n: int
    moves: tuple[int, ...] = ()

    @property
    def p(self) -> int:
        return prod(self.moves)

    @property
    def to_move(self) -> int:
        return len(self.moves) % 2

    @property
    def over(self) -> bool:
        return bool(self.moves) and self.p >= self.n

    def turns(self) -> Iterator[Turn]:
        return (
            Turn(at % 2, prod(self.moves[:at]), move)
            for at, move in enumerate(self.moves)
        )

    def after(self, move: int) -> "Game":
        return replace(self, moves=(*self.moves, move))

    def after_best_move(self) -> "Game":
        """From a lost position, ×2 leaves the opponent the most room for a slip."""
        return self.after(min(winning_moves(self.n, self.p), default=2))

    def played_out(self) -> "Game":
        return self if self.over else self.after_best_move().played_out()
