"""All that the bot says and draws for mulgame."""

from dataclasses import dataclass

from bot.core.arguments import positional
from bot.core.audience import Audience
from bot.core.reply import Request
from bot.features.topic import Question, Topic
from bot.problems.mulgame.answer import Answer, answer_all
from bot.problems.mulgame.explanation import Explain, counterexample
from solvers import mulgame


@dataclass(frozen=True)
class _Question(Question):
    judge: str  # from --judge, which every subcommand takes
    n: str = positional("n", "option.goal")

    def answer(self) -> Request:
        return Answer(mulgame.N.read(self.n), self.judge or mulgame.DEFAULT_JUDGE)

    def explanation(self) -> Request:
        return Explain(mulgame.N.read(self.n), self.judge or mulgame.DEFAULT_JUDGE)


def _help(to: Audience) -> str:
    command = "/mulgame 162" if to.terminal else "/mulgame n:162"
    return to.say("mulgame.help", command=to.code(command))


TOPIC = Topic(mulgame.PROBLEM, _Question, answer_all, _help, counterexample)
