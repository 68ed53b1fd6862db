"""Is mine right? The verdict on a hand-made expression."""

from bot.core.audience import Audience
from bot.core.errors import worded
from bot.core.reply import Button, Outcome, Reply
from bot.views.nexpr.explanation import Explain
from solvers import nexpr
from solvers.nexpr import handmade
from solvers.text.errors import clip


def judge_mine(
    to: Audience, digit: int, number: int, exact: bool, expression: str
) -> Reply:
    fewest = nexpr.shortest(digit, number, exact).uses
    mine = handmade.examine(expression, digit, number, exact)
    made = clip(str(mine.value), 40)
    facts = {
        "text": to.quote(mine.text),
        "value": made,
        "uses": mine.uses,
        "fewest": fewest,
        "number": number,
    }
    is_valid = not mine.broken and mine.value == number
    if mine.broken:
        rule = worded(to, mine.broken)
        head, lines = "mine.broken", [to.quote(mine.text), rule]
    elif not is_valid:
        head, lines = "mine.other", [to.say("mine.makes_other", **facts)]
        if mine.as_fractions == number:
            lines.append(to.say("mine.fractions"))
    elif mine.uses > fewest:
        head, lines = "mine.longer", [to.say("mine.makes_longer", **facts)]
    else:
        head, lines = "mine.shortest", [to.say("mine.makes_shortest", **facts)]
    if is_valid and fewest > nexpr.JUDGE_USES:
        lines.append(to.say("mine.past_the_judge"))
    headline = f"{to.say(head)} · N = {digit}, number = {number}"
    explain = Button(to.say("button.explain"), Explain(digit, number, exact))
    outcome = Outcome.ANSWERED if head == "mine.shortest" else Outcome.NOT_ACCEPTED
    return Reply("\n".join([headline, *lines]), rows=[[explain]], outcome=outcome)


def posted_expression(to: Audience, message: str) -> Reply | None:
    if not (found := handmade.find(message)):
        return None
    text, digit, number = found
    return judge_mine(to, digit, number, False, text)
