"""/nexpr and its Explain button."""

from discord import Interaction, app_commands

from bot.core.jobs import Job, Lane
from bot.gateway.client import described, respond
from bot.gateway.routing import Route, Routes
from bot.problems.nexpr.answer import Answer
from bot.problems.nexpr.explanation import Explain
from bot.problems.nexpr.mine import Mine


@app_commands.command(description=described("command.nexpr"))
@app_commands.describe(
    n=described("option.digit"),
    number=described("option.number"),
    exact=described("option.exact"),
    mine=described("option.mine"),
    private=described("option.private"),
)
async def nexpr(
    interaction: Interaction,
    n: app_commands.Range[int, 1, 9],
    number: app_commands.Range[int, 1, 32_000],
    exact: bool = False,
    private: bool = False,
    mine: str = "",
) -> None:
    request = Mine(n, number, exact, mine) if mine else Answer(n, number, exact)
    await respond(interaction, lambda: Job(request, Lane.ANSWERS, private=private))


ROUTES: Routes = [
    Route(Explain, lambda press, explain: Job(explain, Lane.HEAVY, private=True)),
]
