"""All that the bot says and draws for nexpr."""

import re

from bot.core.audience import Audience
from bot.features.view import View
from bot.views.nexpr.answer import answer_all
from bot.views.nexpr.explanation import counterexample
from bot.views.nexpr.mine import posted_expression
from solvers import nexpr
from solvers.nexpr.task import task


def _help(to: Audience) -> str:
    command = "/nexpr 5 12" if to.terminal else "/nexpr n:5 number:12"
    return to.say("nexpr.help", command=to.code(command))


VIEW = View(
    nexpr.PROBLEM,
    lambda source, site: task(),
    re.compile(
        r"\bsolution\b[^,\n]{1,40}(?:, )?\b[Nn]\b[^,\n]{0,9},[\w ]{0,20}\bnumber\b"
    ),
    answer_all,
    _help,
    counterexample,
    posted_expression,
)
