"""All that the bot says and draws for turtles."""

from bot.core.audience import Audience
from bot.features.view import View
from bot.views.turtles.replies import EXAMPLE, SHORT_EXAMPLE, answer_all
from solvers import turtles
from solvers.turtles.task import behaves_like_it, task


def _help(to: Audience) -> str:
    return to.say(
        "turtles.help",
        command=to.code("/turtles FILE" if to.terminal else "/turtles"),
        example=to.block(EXAMPLE),
        short=to.code(SHORT_EXAMPLE),
    )


VIEW = View(
    turtles.RULES,
    lambda source, site: task(),
    lambda source, language: False,
    behaves_like_it,
    answer_all,
    _help,
)
