"""How to try a nexpr program: call `solution(N, number)`, afresh for each case."""

import re
from collections.abc import Sequence

from solvers.batches import Traits, check
from solvers.builtin.grading import Output
from solvers.judging.causes import NO_CAUSES, Causes
from solvers.judging.task import Attempt, Function, Limits, Runner, Task, Try
from solvers.judging.verdict import Finding
from solvers.nexpr import FIRST, RULES, SHORT_LIST, TRICKY
from solvers.nexpr.layers import JUDGE_USES, min_uses
from solvers.nexpr.mistakes import Answer, shown_early
from solvers.nexpr.parsing import Pair, is_a_value, size, write
from solvers.text.programs import defines, reads_input

SOLUTION = Function("solution", ("N", "number"))
_PARAMETERS = re.compile(r"\((?:int )?N, ?(?:int )?number\)")


def _cost(case: Pair) -> int:
    """The layers that it takes. For -1, that is all of them, to the end."""
    uses = min_uses(*case)
    return uses if uses > 0 else JUDGE_USES + 1


def case_of(text: str) -> Pair:
    return RULES.read(text).cases[0]


def _causes(worst: Attempt, tried: Sequence[Attempt], attempt: Try) -> Causes:
    """From the first cases, and from all of them. What lies between counts for
    nothing, or a program's cause would depend on how far it got."""
    ran = {case_of(one.input): one.run for one in tried if not one.result.is_a_limit}
    given = {
        case: value if is_a_value(value := run.output.strip()) else "?"
        for case, run in ran.items()
        if not run.fault
    }
    if not ran.keys() >= set(FIRST):
        return NO_CAUSES
    first = [case for case in FIRST if given.get(case, "?") != "?"]
    causes = shown_early([Answer(*c, min_uses(*c), given[c]) for c in first])
    if len(ran) == len(TRICKY):
        causes |= RULES.diagnose(list(given), Output.of("\n".join(given.values())))
    return causes


def _traits(case: Pair) -> list[tuple[bool, Finding]]:
    digit, number = case
    uses = min_uses(digit, number)
    return [
        (number == digit, Finding("only_itself")),
        (number == 1, Finding("only_value", what="number", value=1)),
        (uses == -1, Finding("only_answer", value=-1)),
        (True, Finding("only_value", what="N", value=digit)),
        (True, Finding("only_answer", value=uses)),
    ]


def is_sure_sign(source: str, language: str) -> bool:
    """The judge's own names for the parameters, even on a function of another name."""
    names = defines(source, language, SOLUTION.name, 2)
    if [name.lower() for name in names] == ["n", "number"]:
        return True
    return bool(_PARAMETERS.search(source)) and not reads_input(source)


def behaves_like_it(runner: Runner) -> bool:
    """Many functions return a small number, so only the samples' answers will do."""
    return runner("2 11\n").output == "3\n" and runner("5 12\n").output == "4\n"


def task() -> Task:
    cases = [*FIRST, *sorted(SHORT_LIST, key=_cost), *sorted(TRICKY, key=_cost)]
    return Task(
        [write([case]) for case in dict.fromkeys(cases)],
        RULES.solve_text,
        lambda text, output: check(RULES, text, output),
        Limits(seconds=1, megabytes=1024),
        least_seconds=10,
        function=SOLUTION,
        size=lambda text: size(case_of(text)),
        causes=_causes,
        in_common=Traits(RULES, _traits),
        patience=45,
    )
