"""The rules, the formats and something to try."""

from dataclasses import dataclass

from bot.core.audience import Audience
from bot.core.reply import Reply
from bot.features.topic import Topics


@dataclass(frozen=True)
class Help:
    topics: Topics

    def reply(self, to: Audience) -> Reply:
        paragraphs = [topic.help(to) for topic in self.topics.values()]
        return Reply(
            "\n\n".join([*paragraphs, to.say("help.more")]),
            private=True,
            shareable=False,
        )
