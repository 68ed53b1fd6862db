"""UVa 10152: reorder a stack of turtles, where a move takes one turtle to the top."""

from solvers.problem import Problem
from solvers.turtles import parsing
from solvers.turtles.cases import tricky_input
from solvers.turtles.mistakes import MISTAKES
from solvers.turtles.stacks import Case, moves, solve

__all__ = ["PROBLEM", "Case", "moves", "solve_text"]

PROBLEM = Problem(
    "turtles", parsing.parse, parsing.fit, solve, MISTAKES, tricky_input, parsing.show, blank_after_case=True
)
solve_text = PROBLEM.solve_text
