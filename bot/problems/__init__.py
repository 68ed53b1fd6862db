"""Every problem that the bot knows. Each folder holds all that it says about one."""

from typing import Any

from bot.core.reply import Refusal
from bot.features.topic import Topic, Topics
from bot.problems import mulgame, nexpr, turtles

_ALL: list[Topic[Any]] = [nexpr.TOPIC, mulgame.TOPIC, turtles.TOPIC]

TOPICS: Topics = {topic.name: topic for topic in _ALL}


def topic_named(name: str) -> Topic[Any]:
    """For a name from Discord, which a message of another release may hold."""
    if name not in TOPICS:
        raise Refusal("stale")
    return TOPICS[name]
