"""How to try a nexpr program: call `solution(N, number)`, afresh for each case."""

import re

from solvers.nexpr.cases import TRICKY
from solvers.nexpr.layers import JUDGE_USES, min_uses
from solvers.nexpr.parsing import Case, size
from solvers.problem import Fit, Programs
from solvers.text.programs import reads_input

# Its two parameters: "solution(int N, int number)", "solution = (N, number) =>"
_SOLUTION = re.compile(
    r"\bsolution\s*+(?:=\s*+(?:function\s*+|lambda\s++)?)?\(?\s*+(?:self\s*,)?"
    r"([\w \t:]{1,30}),([\w\s:]{1,30})"
)


def _fit(source: str) -> Fit:
    found = _SOLUTION.findall(source)
    if not found:
        return Fit.NO
    as_given = any(
        "number" in second or "N" in first.split() for first, second in found
    )
    return Fit.YES if as_given or not reads_input(source) else Fit.MAYBE


def _cost(case: Case) -> int:
    """The layers that it takes. For -1, that is all of them, to the end."""
    uses = min_uses(*case)
    return uses if uses > 0 else JUDGE_USES + 1


PROGRAMS = Programs(
    _fit, lambda: [sorted(TRICKY, key=_cost)], size, function="solution"
)
