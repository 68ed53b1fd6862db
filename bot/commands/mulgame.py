"""/mulgame, its Explain button and the game."""

from typing import Literal

from discord import Interaction, app_commands

from bot.core.jobs import Job, Lane
from bot.gateway.client import described, respond
from bot.gateway.routing import Routes, route
from bot.views.mulgame.answer import answer
from bot.views.mulgame.explanation import Explain
from bot.views.mulgame.play import Move, Start


@app_commands.command(description=described("command.mulgame"))
@app_commands.describe(
    n=described("option.goal"),
    judge=described("option.judge"),
    private=described("option.private"),
)
async def mulgame(
    interaction: Interaction,
    n: app_commands.Range[int, 1, 4_294_967_295],
    judge: Literal["baekjoon", "uva"] = "baekjoon",
    private: bool = False,
) -> None:
    job = Job(lambda to: answer(to, n, judge), private=private)
    await respond(interaction, lambda: job)


ROUTES: Routes = [
    route(Explain, lambda press, explain: Job(explain.reply, Lane.HEAVY, private=True)),
    route(Start, lambda press, start: Job(start.reply, private=True)),
    route(Move, lambda press, move: Job(move.reply, edit=True)),
]
