"""/help."""

from discord import Interaction, app_commands

from bot.gateway.client import described, respond
from bot.gateway.work import Work
from bot.replies import help as replies


@app_commands.command(name="help", description=described("command.help"))
async def overview(interaction: Interaction) -> None:
    await respond(interaction, Work(replies.overview))
