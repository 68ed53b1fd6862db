"""/mulgame, its Explain button and the game."""

from typing import Literal

from discord import Interaction, app_commands

from bot.gateway.client import described, respond
from bot.gateway.routing import Routes
from bot.gateway.work import HEAVY, Work
from bot.replies import mulgame as replies
from bot.replies import play


@app_commands.command(description=described("command.mulgame"))
@app_commands.describe(
    n=described("option.goal"), judge=described("option.judge"), private=described("option.private")
)
async def mulgame(
    interaction: Interaction,
    n: app_commands.Range[int, 1, 4_294_967_295],
    judge: Literal["baekjoon", "uva"] = "baekjoon",
    private: bool = False,
) -> None:
    await respond(interaction, Work(replies.answer, (n, judge), private=private))


ROUTES: Routes = {
    replies.EXPLAIN: lambda press, *question: Work(replies.explain, question, HEAVY, private=True),
    play.START: lambda press, *game: Work(play.position, game, private=True),
    play.MOVE: lambda press, *game: Work(play.position, game, edit=True),
}
