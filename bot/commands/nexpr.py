"""/nexpr and its Explain button."""

from discord import Interaction, app_commands

from bot.gateway.client import described, respond
from bot.gateway.routing import Routes
from bot.gateway.work import HEAVY, Work
from bot.replies import nexpr as replies


@app_commands.command(description=described("command.nexpr"))
@app_commands.describe(
    n=described("option.digit"),
    number=described("option.number"),
    exact=described("option.exact"),
    private=described("option.private"),
)
async def nexpr(
    interaction: Interaction,
    n: app_commands.Range[int, 1, 9],
    number: app_commands.Range[int, 1, 32_000],
    exact: bool = False,
    private: bool = False,
) -> None:
    await respond(interaction, Work(replies.answer, (n, number, exact), "nexpr", private))


ROUTES: Routes = {
    replies.EXPLAIN: lambda press, *question: Work(replies.explain, question, HEAVY, private=True)
}
