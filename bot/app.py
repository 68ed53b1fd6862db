"""The Discord bot: this project's commands on the general gateway."""

from bot.commands import COMMANDS, ROUTES
from bot.config import Settings
from bot.gateway import lifecycle


def run(settings: Settings) -> None:
    lifecycle.run(settings, COMMANDS, ROUTES)
