"""All that the bot says and draws for nexpr."""

from bot.core.audience import Audience
from bot.features.view import View
from bot.views.nexpr.replies import answer_all, counterexample, posted_expression
from solvers import nexpr
from solvers.nexpr.task import behaves_like_it, is_sure_sign, task


def _help(to: Audience) -> str:
    command = "/nexpr 5 12" if to.terminal else "/nexpr n:5 number:12"
    return to.say("nexpr.help", command=to.code(command))


VIEW = View(
    nexpr.RULES,
    lambda source, site: task(),
    is_sure_sign,
    behaves_like_it,
    answer_all,
    _help,
    counterexample,
    posted_expression,
)
