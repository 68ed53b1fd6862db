"""Is mine right? The verdict on a hand-made expression."""

from dataclasses import dataclass

from bot.core.audience import Audience
from bot.core.errors import worded
from bot.core.reply import Button, Outcome, Reply, Request
from bot.problems.nexpr.explanation import Explain
from solvers import nexpr
from solvers.nexpr import handmade
from solvers.text.errors import clip


@dataclass(frozen=True)
class Mine:
    digit: int
    number: int
    exact: bool
    expression: str

    def reply(self, to: Audience) -> Reply:
        fewest = nexpr.shortest(self.digit, self.number, self.exact).uses
        mine = handmade.examine(self.expression, self.digit, self.number, self.exact)
        made = clip(str(mine.value), 40)
        facts = {
            "text": to.quote(mine.text),
            "value": made,
            "uses": mine.uses,
            "fewest": fewest,
            "number": self.number,
        }
        is_valid = not mine.broken and mine.value == self.number
        if mine.broken:
            rule = worded(to, f"rule.{mine.broken.code}", mine.broken.facts)
            head, lines = "mine.broken", [to.quote(mine.text), rule]
        elif not is_valid:
            head, lines = "mine.other", [to.say("mine.makes_other", **facts)]
            if mine.as_fractions == self.number:
                lines.append(to.say("mine.fractions"))
        elif mine.uses > fewest:
            head, lines = "mine.longer", [to.say("mine.makes_longer", **facts)]
        else:
            head, lines = "mine.shortest", [to.say("mine.makes_shortest", **facts)]
        if is_valid and fewest > nexpr.JUDGE_USES:
            lines.append(to.say("mine.past_the_judge"))
        headline = f"{to.say(head)} · N = {self.digit}, number = {self.number}"
        explain = Button(
            to.say("button.explain"), Explain(self.digit, self.number, self.exact)
        )
        outcome = Outcome.ANSWERED if head == "mine.shortest" else Outcome.NOT_ACCEPTED
        return Reply("\n".join([headline, *lines]), rows=[[explain]], outcome=outcome)


def posted_expression(message: str) -> Request | None:
    if not (found := handmade.find(message)):
        return None
    text, digit, number = found
    return Mine(digit, number, False, text)
