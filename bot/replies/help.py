"""The rules, the formats and something to try."""

from bot.replies.audience import Audience
from bot.replies.reply import Reply
from bot.replies.turtles import EXAMPLE

_ON_DISCORD = {"nexpr": "/nexpr n:5 number:12", "mulgame": "/mulgame n:162", "turtles": "/turtles"}
_IN_THE_CONSOLE = {"nexpr": "/nexpr 5 12", "mulgame": "/mulgame 162", "turtles": "/turtles FILE"}


def overview(to: Audience) -> Reply:
    commands = {
        name: to.code(line) for name, line in (_IN_THE_CONSOLE if to.terminal else _ON_DISCORD).items()
    }
    problems = to.say("help.problems", example=to.block(EXAMPLE), **commands)
    return Reply(f"{problems}\n\n{to.say('help.more')}", private=True)
