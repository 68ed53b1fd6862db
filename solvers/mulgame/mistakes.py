"""Why a mulgame program is wrong, from its output alone.

How a line is written is seen directly. Who it says wins is held against models: a way
of playing, perhaps with the names swapped, perhaps in 32 bits."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import product

from solvers.builtin.causes import is_shifted, shared_by
from solvers.builtin.grading import Output
from solvers.judging.verdict import NO_CAUSES, Causes
from solvers.mulgame.game import PLAYERS, N, first_player_wins, remaining, verdicts

FITS_32_BITS = 10**9  # up to here, neither n nor p overflows
ENOUGH_CASES = 8  # to name a way of playing; an answer is only one bit of evidence
_SAMPLE = 1000
# What Python and Java raise on reading a line that is not there.
_NO_MORE_INPUT = re.compile(
    r"EOFError|NoSuchElement|base 10: b?''|NumberFormat.{0,60}null"
)

Play = Callable[[Sequence[int]], Iterator[bool]]  # whether the first player wins each


def _strictly_greater(n: int) -> bool:
    return first_player_wins(min(n + 1, N.high))


def _always_nine(n: int) -> bool:
    p, first = 9, True
    while p < n:
        p, first = p * 9, not first
    return first


_PRODUCTS = sorted(2**twos * 9**nines for twos in range(34) for nines in range(12))


def _only_two_and_nine(n: int) -> bool:
    # Up to the next product it is the same game, which keeps the cache small.
    return _wins_by_two_or_nine(_PRODUCTS[bisect_left(_PRODUCTS, n)])


@cache
def _wins_by_two_or_nine(n: int) -> bool:
    return n <= 9 or not all(_only_two_and_nine(remaining(n, move)) for move in (2, 9))


def _rounding_down(n: int) -> bool:
    while n > 18:
        n //= 18
    return n <= 9


def _rounding_down_in_turns(n: int) -> bool:
    """Dividing by 9 and by 2 in turn, until 1 is left."""
    turns = 0
    while n > 1:
        n, turns = n // (2 if turns % 2 else 9), turns + 1
    return turns % 2 == 1


def _not_reset(cases: Sequence[int], keeps_p: bool, keeps_turn: bool) -> Iterator[bool]:
    p, turns = 1, 0
    for n in cases:
        p, turns = p if keeps_p else 1, turns if keeps_turn else 0
        while p < n:
            p, turns = p * (2 if turns % 2 else 9), turns + 1
        yield turns % 2 == 1


def _each(wins: Callable[[int], bool]) -> Play:
    return lambda cases: map(wins, cases)


_PLAYS: list[tuple[str, Play]] = [
    ("", _each(first_player_wins)),
    ("strictly_greater", _each(_strictly_greater)),
    ("always_nine", _each(_always_nine)),
    ("only_two_and_nine", _each(_only_two_and_nine)),
    ("rounding_down", _each(_rounding_down)),
    ("rounding_down", _each(_rounding_down_in_turns)),
    ("constant_answer", _each(lambda n: True)),
    ("state_not_reset", partial(_not_reset, keeps_p=True, keeps_turn=False)),
    ("state_not_reset", partial(_not_reset, keeps_p=False, keeps_turn=True)),
    ("state_not_reset", partial(_not_reset, keeps_p=True, keeps_turn=True)),
]


def winner_in(line: str, site: str) -> bool | None:
    """Whether the line names the first player, in any spelling; None for neither."""
    first, second = (name.lower() in line[:100].lower() for name in PLAYERS[site])
    return first if first != second else None


def causes_in(
    cases: Sequence[int], lines: Sequence[str], site: str, output: Output
) -> Causes:
    if len(lines) > _SAMPLE:
        cases, lines = cases[:_SAMPLE], lines[:_SAMPLE]
    named = [winner_in(line, site) for line in lines]
    winners = [winner for winner in named if winner is not None]
    if not winners or len(winners) < len(named):
        return NO_CAUSES
    right = list(map(first_player_wins, cases))
    causes = _spelling(lines, site)
    if is_shifted(right, winners) or _took_a_count(cases, right, winners):
        causes.add("shifted_lines")
    elif len(winners) == 1 < len(cases):
        if not output.crash and (output.complete or cases[1] <= FITS_32_BITS):
            causes.add("reads_one_case")
    elif len(winners) <= len(cases):
        causes |= _by_models(cases, winners)
    elif len(winners) == len(cases) + 1 and winners[-1] == winners[-2]:
        causes |= {"repeated_last_answer"} | _by_models(cases, winners[:-1])
    surplus = winners[len(cases) :]
    crashed = len(winners) == len(cases) and _NO_MORE_INPUT.search(output.crash or "")
    if crashed or (len(surplus) > 100 and len(set(surplus)) == 1):
        causes.add("reads_past_the_end")
    return frozenset(causes)


def _spelling(lines: Sequence[str], site: str) -> set[str]:
    proper = {line.strip() for line in verdicts(site)}
    spelt = {" ".join(line.split()) for line in lines}
    if spelt <= proper:
        return set()
    if {f"{line}." for line in spelt - proper} <= proper:
        return {"missing_full_stop"}
    return {"output_format"}


def _took_a_count(cases: Sequence[int], right: list[bool], winners: list[bool]) -> bool:
    """Whether it read the first n as the number of cases."""
    count = cases[0]
    return 1 < count < len(cases) and winners == right[1 : count + 1] != right[:count]


def _by_models(cases: Sequence[int], winners: list[bool]) -> Causes:
    stopped_at_large = len(winners) < len(cases) and cases[len(winners)] > FITS_32_BITS
    fitting = []
    for (cause, play), swapped in product(_PLAYS, (False, True)):
        triples = zip(cases, play(cases), winners, strict=False)
        misses = [n for n, wins, said in triples if (wins != swapped) != said]
        if all(n > FITS_32_BITS for n in misses):
            causes = {cause}
            if swapped and cause != "constant_answer":
                causes.add("swapped_winners")
            if misses or stopped_at_large:
                causes.add("overflow_32_bits")
            fitting.append(frozenset(causes - {""}))
    shared = shared_by(fitting)
    small = {n for n in cases[: len(winners)] if n <= FITS_32_BITS}
    if len(small) >= ENOUGH_CASES:
        return shared
    if len(small) > 1:
        return shared & {"overflow_32_bits", "swapped_winners"}
    return NO_CAUSES
