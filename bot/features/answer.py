"""/answer: the right output for the person's own input, whichever problem it is for."""

from bot.core.audience import Audience
from bot.core.jobs import Job
from bot.core.reply import Refusal, Reply, fills_the_box
from bot.features.court import Court
from bot.features.judge import tools_for
from bot.features.own_input import answer_reply
from bot.features.solve import solve_as
from bot.features.view import View
from solvers.text.decoding import Source


def answer_it(
    to: Audience, court: Court, problem: str, given: Source, private: bool
) -> Reply | Job:
    if fills_the_box(given):
        raise Refusal("cut_input")
    if isinstance(subject := court.problems.subject(problem), View):
        return solve_as(to, subject, given)

    def work(to: Audience) -> Reply:
        tools = tools_for(to, subject, court.sandbox.jail, court.problems.cache)
        return answer_reply(to, tools, given)

    return court.in_turn(to, "python", work, private)
