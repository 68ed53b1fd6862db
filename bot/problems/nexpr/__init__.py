"""All that the bot says and draws for nexpr."""

from dataclasses import dataclass, replace

from bot.core.arguments import option, positional, switch
from bot.core.audience import Audience
from bot.core.reply import Reply, Request
from bot.features.topic import Question, Topic
from bot.problems.nexpr.answer import Answer, answer_all
from bot.problems.nexpr.explanation import Explain, counterexample
from bot.problems.nexpr.mine import Mine, posted_expression
from solvers import nexpr


@dataclass(frozen=True)
class _Both:
    """For --mine with --explain."""

    verdict: Request
    explanation: Request

    def reply(self, to: Audience) -> Reply:
        first, second = self.verdict.reply(to), self.explanation.reply(to)
        return replace(first, text=f"{first.text}\n\n{second.text}", files=second.files)


@dataclass(frozen=True)
class _Question(Question):
    digit: str = positional("n", "option.digit")
    number: str = positional("number", "option.number")
    exact: bool = switch("--exact", "option.exact")
    mine: str | None = option("--mine", "option.mine", metavar="EXPRESSION")

    def answer(self) -> Request:
        if self.mine is not None:
            return Mine(*self._case(), self.exact, self.mine)
        return Answer(*self._case(), self.exact)

    def explanation(self) -> Request:
        explain = Explain(*self._case(), self.exact)
        return explain if self.mine is None else _Both(self.answer(), explain)

    def _case(self) -> nexpr.Case:
        return nexpr.DIGIT.read(self.digit), nexpr.NUMBER.read(self.number)


def _help(to: Audience) -> str:
    command = "/nexpr 5 12" if to.terminal else "/nexpr n:5 number:12"
    return to.say("nexpr.help", command=to.code(command))


TOPIC = Topic(
    nexpr.PROBLEM, _Question, answer_all, _help, counterexample, posted_expression
)
