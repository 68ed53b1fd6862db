"""All that the bot says and draws for mulgame."""

from bot.core.audience import Audience
from bot.features.view import View
from bot.views.mulgame.replies import answer_all, counterexample
from solvers import mulgame
from solvers.mulgame.game import DEFAULT_SITE
from solvers.mulgame.grading import site_of
from solvers.mulgame.task import behaves_like_it, is_sure_sign, task


def _help(to: Audience) -> str:
    command = "/mulgame 162" if to.terminal else "/mulgame n:162"
    return to.say("mulgame.help", command=to.code(command))


VIEW = View(
    mulgame.RULES,
    lambda source, site: task(site_of(source, site or DEFAULT_SITE)),
    is_sure_sign,
    behaves_like_it,
    answer_all,
    _help,
    counterexample,
    at_site=mulgame.at,
)
