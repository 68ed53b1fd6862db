"""/help."""

from discord import Interaction, app_commands

from bot.core.jobs import Job
from bot.features.help import Help
from bot.gateway.client import described, respond
from bot.problems import TOPICS


@app_commands.command(name="help", description=described("command.help"))
async def overview(interaction: Interaction) -> None:
    await respond(interaction, lambda: Job(Help(TOPICS)))
