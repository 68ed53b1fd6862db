"""The built-in problems. Each folder holds all that the bot says about one."""

from typing import Any

from bot.builtin.problem import BuiltIn, BuiltIns
from bot.core.reply import Refusal
from bot.views.mulgame import Mulgame
from bot.views.nexpr import Nexpr
from bot.views.turtles import Turtles

BUILT_INS: BuiltIns = {"nexpr": Nexpr(), "mulgame": Mulgame(), "turtles": Turtles()}


def built_in_named(name: str) -> BuiltIn[Any]:
    """For a name from Discord, which a message of another release may hold."""
    if name not in BUILT_INS:
        raise Refusal("stale")
    return BUILT_INS[name]
