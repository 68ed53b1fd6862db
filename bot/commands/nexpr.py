"""/nexpr and its Explain button."""

from discord import Interaction, app_commands

from bot.core.audience import Audience
from bot.core.jobs import Job, Lane
from bot.core.reply import Reply
from bot.gateway.client import described, respond
from bot.gateway.routing import Routes, route
from bot.views.nexpr.answer import answer
from bot.views.nexpr.explanation import Explain
from bot.views.nexpr.mine import judge_mine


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
    def work(to: Audience) -> Reply:
        if mine:
            return judge_mine(to, n, number, exact, mine)
        return answer(to, n, number, exact)

    await respond(interaction, lambda: Job(work, Lane.ANSWERS, private=private))


ROUTES: Routes = [
    route(Explain, lambda press, explain: Job(explain.reply, Lane.HEAVY, private=True)),
]
