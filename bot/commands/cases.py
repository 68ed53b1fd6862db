"""/cases."""

from discord import Interaction, app_commands

from bot.commands.check import PROBLEM_CHOICES
from bot.core.jobs import Job, Lane
from bot.features.cases import Cases
from bot.gateway.client import described, respond
from bot.problems import topic_named


@app_commands.command(description=described("command.cases"))
@app_commands.describe(
    problem=described("option.problem"), private=described("option.private")
)
@app_commands.choices(problem=PROBLEM_CHOICES)
async def cases(interaction: Interaction, problem: str, private: bool = False) -> None:
    await respond(
        interaction,
        lambda: Job(Cases(topic_named(problem)), Lane.FILES, private=private),
    )
