"""Every problem that the bot knows. Each folder holds all that it says about one."""

from typing import Any

from bot.core.reply import Refusal
from bot.features.view import View, Views
from bot.views import mulgame, nexpr, turtles

_ALL: list[View[Any]] = [nexpr.VIEW, mulgame.VIEW, turtles.VIEW]

VIEWS: Views = {view.name: view for view in _ALL}


def view_named(name: str) -> View[Any]:
    """For a name from Discord, which a message of another release may hold."""
    if name not in VIEWS:
        raise Refusal("stale")
    return VIEWS[name]
