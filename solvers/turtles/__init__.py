"""UVa 10152: reorder a stack of turtles, where a move takes one turtle to the top."""

from solvers.problem import Problem
from solvers.turtles import parsing
from solvers.turtles.cases import TRICKY
from solvers.turtles.grading import diagnose, grade
from solvers.turtles.names import first_fault
from solvers.turtles.stacks import Case, Stack, solve

__all__ = ["PROBLEM", "Case", "moves", "solve_text"]

PROBLEM = Problem(
    name="turtles",
    parse=parsing.parse,
    fit=parsing.fit,
    write=parsing.write,
    solve=solve,
    grade=grade,
    diagnose=diagnose,
    tricky=TRICKY,
)
solve_text = PROBLEM.solve_text


def moves(start: Stack, goal: Stack) -> list[str]:
    """The turtles to send to the top, in order."""
    if fault := first_fault(start, goal):
        raise fault.error
    return Case(start, goal).moves()
