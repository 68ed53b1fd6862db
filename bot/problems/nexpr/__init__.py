"""All that the bot says and draws for nexpr."""

from dataclasses import dataclass

from bot.core.arguments import positional, switch
from bot.core.audience import Audience
from bot.core.reply import Request
from bot.features.topic import Question, Topic
from bot.problems.nexpr.answer import Answer, answer_all
from bot.problems.nexpr.explanation import Explain, counterexample
from solvers import nexpr


@dataclass(frozen=True)
class _Question(Question):
    digit: str = positional("n", "option.digit")
    number: str = positional("number", "option.number")
    exact: bool = switch("--exact", "option.exact")

    def answer(self) -> Request:
        return Answer(*self._case(), self.exact)

    def explanation(self) -> Request:
        return Explain(*self._case(), self.exact)

    def _case(self) -> nexpr.Case:
        return nexpr.DIGIT.read(self.digit), nexpr.NUMBER.read(self.number)


def _help(to: Audience) -> str:
    command = "/nexpr 5 12" if to.terminal else "/nexpr n:5 number:12"
    return to.say("nexpr.help", command=to.code(command))


TOPIC = Topic(nexpr.PROBLEM, _Question, answer_all, counterexample, _help)
