"""Baekjoon 4370, UVa 847: two players multiply p by 2 to 9, racing to reach n."""

from dataclasses import replace
from functools import partial

from solvers.mulgame import parsing
from solvers.mulgame.cases import TRICKY
from solvers.mulgame.game import (
    DEFAULT_JUDGE,
    MULTIPLIERS,
    PLAYERS,
    RANGES,
    Game,
    N,
    Range,
    Turn,
    first_player_wins,
    range_index,
    ranges_for,
    remaining,
    solve,
    verdicts,
    winning_moves,
)
from solvers.mulgame.grading import grade
from solvers.mulgame.programs import PROGRAMS
from solvers.problem import Problem
from solvers.text.decoding import Source

__all__ = [
    "DEFAULT_JUDGE",
    "MULTIPLIERS",
    "PLAYERS",
    "PROBLEM",
    "RANGES",
    "Game",
    "N",
    "Range",
    "Turn",
    "first_player_wins",
    "range_index",
    "ranges_for",
    "remaining",
    "solve_text",
    "verdicts",
    "winning_moves",
]


def _at(judge: str) -> Problem[int]:
    return Problem(
        name="mulgame",
        parse=parsing.parse,
        fit=parsing.fit,
        write=parsing.write,
        solve=partial(solve, judge=judge),
        grade=partial(grade, judge=judge),
        tricky=TRICKY,
        fields=("n",),
        programs=PROGRAMS,
    )


_JUDGES = {judge: _at(judge) for judge in PLAYERS}
PROBLEM = replace(_JUDGES[DEFAULT_JUDGE], judges=_JUDGES)


def solve_text(text: Source, judge: str = DEFAULT_JUDGE) -> str:
    """The judge's exact output for an input file."""
    return "".join(solve(PROBLEM.read(text).cases, judge))
