"""All that the bot says and draws for turtles."""

from dataclasses import dataclass

from bot.core.arguments import option, positional
from bot.core.audience import Audience
from bot.core.reply import Request
from bot.features.topic import Question, Topic
from bot.problems.turtles.answer import EXAMPLE, SHORT_EXAMPLE, Answer, answer_all
from bot.problems.turtles.explanation import CASE, Explanation
from solvers import turtles


@dataclass(frozen=True)
class _Question(Question):
    source: bytes = positional("FILE", "the input; - is standard input")
    case: str = option(
        "--case", "the case to explain or draw (default: 1)", default="1", metavar="K"
    )

    def answer(self) -> Request:
        CASE.read(self.case)  # a bad one is an error, even where it is not used
        return Answer(self.source)

    def explanation(self) -> Request:
        return Explanation(self.source, CASE.read(self.case))


def _help(to: Audience) -> str:
    command = "/turtles FILE" if to.terminal else "/turtles"
    return to.say(
        "turtles.help",
        command=to.code(command),
        example=to.block(EXAMPLE),
        short=to.code(SHORT_EXAMPLE),
    )


TOPIC = Topic(turtles.PROBLEM, _Question, answer_all, _help)
