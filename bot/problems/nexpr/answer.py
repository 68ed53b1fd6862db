"""The answer to nexpr."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.audience import Audience
from bot.core.listing import table
from bot.core.reply import Button, Reply
from bot.features.topic import Posted
from bot.problems.nexpr.explanation import Explain, headline, operation
from solvers import nexpr


@dataclass(frozen=True)
class Answer:
    digit: int
    number: int
    exact: bool = False
    remarks: Sequence[str] = ()

    def reply(self, to: Audience) -> Reply:
        digit, number = self.digit, self.number
        best = nexpr.shortest(digit, number, self.exact)
        lines = headline(to, digit, best, self.exact)
        if dropping := [operation(to, step) for step in best.steps() if step.remainder]:
            lines.append(to.say("nexpr.remainder", steps=", ".join(dropping)))
        floored = nexpr.rounding_down(digit, number)
        if floored != nexpr.min_uses(digit, number):
            lines.append(to.say("nexpr.floor", answer=floored))
        explain = Button(to.say("button.explain"), Explain(digit, number, self.exact))
        return Reply("\n".join([*lines, *self.remarks]), rows=[[explain]])


def answer_all(to: Audience, posted: Posted[nexpr.Case]) -> Reply:
    if len(posted.cases) == 1:
        remarks = [to.say("solve.read_as", problem="nexpr"), *posted.remarks]
        return Answer(*posted.cases[0], remarks=remarks).reply(to)
    return table(to, nexpr.PROBLEM, posted.cases, _in_columns, posted.remarks)


def _in_columns(case: nexpr.Case) -> str:
    digit, number = case
    return f"{digit} {number:>5}"
