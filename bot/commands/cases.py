"""/cases."""

from discord import Interaction, app_commands

from bot.commands.check import PROBLEM_CHOICES
from bot.gateway.client import described, respond
from bot.gateway.work import Work
from bot.replies import check as replies


@app_commands.command(description=described("command.cases"))
@app_commands.describe(problem=described("option.problem"), private=described("option.private"))
@app_commands.choices(problem=PROBLEM_CHOICES)
async def cases(interaction: Interaction, problem: str, private: bool = False) -> None:
    await respond(interaction, Work(replies.cases, (problem,), problem, private))
