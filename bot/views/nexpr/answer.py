"""The answer to nexpr."""

from collections.abc import Sequence

from bot.core.audience import Audience
from bot.core.listing import table, titled
from bot.core.reply import Button, Reply
from bot.views.nexpr.explanation import Explain, headline, operation
from solvers import nexpr


def answer(to: Audience, digit: int, number: int, exact: bool = False) -> Reply:
    best = nexpr.shortest(digit, number, exact)
    lines = headline(to, digit, best, exact)
    if dropping := [operation(to, step) for step in best.steps() if step.remainder]:
        lines.append(to.say("nexpr.remainder", steps=", ".join(dropping)))
    floored = nexpr.rounding_down(digit, number)
    if floored != nexpr.min_uses(digit, number):
        lines.append(to.say("nexpr.floor", answer=floored))
    explain = Button(to.say("button.explain"), Explain(digit, number, exact))
    return Reply("\n".join(lines), rows=[[explain]])


def answer_all(
    to: Audience, cases: Sequence[nexpr.Case], remarks: Sequence[str]
) -> Reply:
    if len(cases) == 1:
        return titled(to, "nexpr", answer(to, *cases[0]), remarks)
    return table(to, nexpr.PROBLEM, cases, _in_columns, remarks)


def _in_columns(case: nexpr.Case) -> str:
    digit, number = case
    return f"{digit} {number:>5}"
