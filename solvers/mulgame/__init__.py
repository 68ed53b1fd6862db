"""Baekjoon 4370, UVa 847: two players multiply p by 2 to 9, and the first to reach n wins."""

from solvers.mulgame import parsing
from solvers.mulgame.cases import tricky_input
from solvers.mulgame.game import (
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
    winning_moves,
)
from solvers.mulgame.mistakes import MISTAKES
from solvers.problem import Problem

__all__ = [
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
    "winning_moves",
]

PROBLEM = Problem(
    "mulgame", parsing.parse, parsing.fit, solve, MISTAKES, tricky_input, parsing.show, judges=PLAYERS
)
solve_text = PROBLEM.solve_text
