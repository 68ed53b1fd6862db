"""The answer to nexpr, and its explanation."""

from collections.abc import Sequence

from bot.replies.actions import Action, flag
from bot.replies.audience import Audience
from bot.replies.listing import table
from bot.replies.reply import Button, File, Reply
from solvers import nexpr
from solvers.decoding import Source
from solvers.nexpr import JUDGE_USES, Expression

EXPLAIN = Action("nexpr", (nexpr.DIGIT.read, nexpr.NUMBER.read, flag))


def answer(to: Audience, digit: int, number: int, exact: bool = False, remarks: Sequence[str] = ()) -> Reply:
    best = nexpr.shortest(digit, number, exact)
    lines = _headline(to, digit, best, exact)
    if dropping := [_step(to, step) for step in best.steps() if step.remainder]:
        lines.append(to.say("nexpr.remainder", steps=", ".join(dropping)))
    if (floored := nexpr.floor_division(digit)[number]) != nexpr.min_uses(digit, number):
        lines.append(to.say("nexpr.floor", answer=floored))
    explain = Button(to.say("button.explain"), EXPLAIN.id(digit, number, exact))
    return Reply("\n".join([*lines, *remarks]), rows=[[explain]])


def answer_all(to: Audience, cases: Sequence[nexpr.Case], source: Source, remarks: Sequence[str]) -> Reply:
    if len(cases) == 1:
        return answer(to, *cases[0], remarks=[to.say("solve.read_as", problem="nexpr"), *remarks])
    return table(to, nexpr.PROBLEM, cases, lambda case: f"{case[0]} {case[1]:>5}", remarks)


def explain(to: Audience, digit: int, number: int, exact: bool = False, draw: bool = True) -> Reply:
    best = nexpr.shortest(digit, number, exact)
    counts = nexpr.first_reached(digit, exact)
    steps = [
        to.say("nexpr.dropped", step=_step(to, step), remainder=step.remainder)
        if step.remainder
        else _step(to, step)
        for step in best.steps()
    ]
    layers = [
        to.say(
            "nexpr.layer_here" if uses == best.uses else "nexpr.layer", uses=uses, count=count, number=number
        )
        for uses, count in enumerate(counts, 1)
    ]
    sections = [
        _headline(to, digit, best, exact),
        [to.say("nexpr.steps"), *(steps or [to.say("nexpr.no_steps")])],
        [to.say("nexpr.layers"), *layers, *([to.say("nexpr.exact_counts")] if exact else [])],
        [to.say("nexpr.why"), _why_not_fewer(to, best, counts)],
    ]
    files = []
    if draw:
        from bot.pictures.nexpr import tree  # Pillow loads only when it is needed

        files.append(File("nexpr.png", tree(best), to.say("nexpr.alt", equation=f"{number} = {best}")))
    return Reply("\n\n".join(map("\n".join, sections)), files)


def _headline(to: Audience, digit: int, best: Expression, exact: bool) -> list[str]:
    lines = [to.say("nexpr.answer", digit=digit, number=best.value, answer=nexpr.min_uses(digit, best.value))]
    if exact or best.uses > JUDGE_USES:
        lines.append(to.say("nexpr.exact" if exact else "nexpr.beyond", uses=best.uses))
    return [*lines, to.code(f"{best.value} = {best}")]


def _step(to: Audience, step: Expression) -> str:
    left, right = step.operands
    return to.code(f"{left.value} {step.operator} {right.value} = {step.value}")


def _why_not_fewer(to: Audience, best: Expression, counts: list[int]) -> str:
    fewer = best.uses - 1
    facts = {"fewer": fewer, "number": best.value, "count": sum(counts[:fewer])}
    if fewer > JUDGE_USES:
        return f"{to.say('nexpr.why_searched', **facts)} {to.say('nexpr.why_backward', **facts)}"
    return to.say("nexpr.why_listed" if fewer else "nexpr.why_one", **facts)
