"""Why an expression makes the number, and why no shorter one does."""

from dataclasses import dataclass

from bot.core.audience import Audience
from bot.core.ids import CustomId
from bot.core.reply import File, Reply
from solvers import nexpr
from solvers.judging.verdict import Counterexample
from solvers.nexpr import JUDGE_USES, Expression


@dataclass(frozen=True)
class Explain(CustomId):
    action = "nexpr"
    is_shared = True
    digit: int
    number: int
    exact: bool

    def __post_init__(self) -> None:
        nexpr.DIGIT.require(self.digit)
        nexpr.NUMBER.require(self.number)

    def reply(self, to: Audience) -> Reply:
        best = nexpr.shortest(self.digit, self.number, self.exact)
        counts = nexpr.first_reached(self.digit, self.exact)
        caveat = [to.say("nexpr.exact_counts")] if self.exact else []
        sections = [
            headline(to, self.digit, best, self.exact),
            [to.say("nexpr.steps"), *_steps(to, best)],
            [to.say("nexpr.layers"), *_layers(to, best, counts), *caveat],
            [to.say("nexpr.why"), _why_not_fewer(to, best, counts)],
        ]
        text = "\n\n".join("\n".join(lines) for lines in sections)
        return Reply(text, [_picture(to, best)] if to.pictures else [])


def headline(to: Audience, digit: int, best: Expression, exact: bool) -> list[str]:
    answer = nexpr.min_uses(digit, best.value)
    lines = [to.say("nexpr.answer", digit=digit, number=best.value, answer=answer)]
    if exact or best.uses > JUDGE_USES:
        lines.append(to.say("nexpr.exact" if exact else "nexpr.beyond", uses=best.uses))
    return [*lines, to.code(f"{best.value} = {best}")]


def operation(to: Audience, step: Expression) -> str:
    left, right = step.operands
    return to.code(f"{left.value} {step.operator} {right.value} = {step.value}")


def _steps(to: Audience, best: Expression) -> list[str]:
    lines = []
    for step in best.steps():
        line = operation(to, step)
        if step.remainder:
            line = to.say("nexpr.dropped", step=line, remainder=step.remainder)
        lines.append(line)
    return lines or [to.say("nexpr.no_steps")]


def _layers(to: Audience, best: Expression, counts: list[int]) -> list[str]:
    lines = []
    for uses, count in enumerate(counts, 1):
        key = "nexpr.layer_here" if uses == best.uses else "nexpr.layer"
        lines.append(to.say(key, uses=uses, count=count, number=best.value))
    return lines


def _why_not_fewer(to: Audience, best: Expression, counts: list[int]) -> str:
    fewer = best.uses - 1
    facts = {"fewer": fewer, "number": best.value, "count": sum(counts[:fewer])}
    if fewer > JUDGE_USES:
        searched = to.say("nexpr.why_searched", **facts)
        return f"{searched} {to.say('nexpr.why_backward', **facts)}"
    return to.say("nexpr.why_listed" if fewer else "nexpr.why_one", **facts)


def _picture(to: Audience, best: Expression) -> File:
    from bot.views.nexpr.picture import tree  # Pillow loads only when it is needed

    alt = to.say("nexpr.alt", equation=f"{best.value} = {best}")
    return File("nexpr.png", tree(best), alt)


def counterexample(to: Audience, example: Counterexample) -> list[str]:
    digit, number = map(int, example.input.split())
    best = nexpr.shortest(digit, number)
    facts = {"digit": digit, "number": number, "answer": example.expected.strip()}
    if not example.given:
        lines = [to.say("nexpr.failing", **facts)]
    else:
        lines = [to.say("nexpr.yours", given=to.quote(example.given.strip()), **facts)]
    if best.uses > JUDGE_USES:
        lines.append(to.say("nexpr.beyond", uses=best.uses))
    if best.steps():
        lines.append(to.code(f"{number} = {best}"))
    if dropping := [operation(to, step) for step in best.steps() if step.remainder]:
        lines.append(to.say("nexpr.remainder", steps=", ".join(dropping)))
    return lines
