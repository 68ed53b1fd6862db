"""Baekjoon 4370, UVa 847: two players multiply p by 2 to 9, racing to reach n."""

from functools import partial

from solvers.mulgame import parsing
from solvers.mulgame.cases import TRICKY
from solvers.mulgame.game import (
    DEFAULT_SITE,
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
from solvers.mulgame.grading import diagnose, grade
from solvers.problem import Problem
from solvers.text.decoding import Source

__all__ = [
    "DEFAULT_SITE",
    "MULTIPLIERS",
    "PLAYERS",
    "PROBLEM",
    "RANGES",
    "Game",
    "N",
    "Range",
    "Turn",
    "at",
    "first_player_wins",
    "range_index",
    "ranges_for",
    "remaining",
    "solve_text",
    "verdicts",
    "winning_moves",
]


def at(site: str) -> Problem[int]:
    """Each site has its own names for the players."""
    return Problem(
        name="mulgame",
        parse=parsing.parse,
        fit=parsing.fit,
        write=parsing.write,
        solve=partial(solve, site=site),
        grade=partial(grade, site=site),
        diagnose=partial(diagnose, site=site),
        tricky=TRICKY,
        fields=("n",),
    )


PROBLEM = at(DEFAULT_SITE)


def solve_text(text: Source, judge: str = DEFAULT_SITE) -> str:
    """The judge's exact output for an input file."""
    return "".join(solve(PROBLEM.read(text).cases, judge))
