"""/mulgame, its Explain button and the game."""

from typing import Literal

from discord import Interaction, app_commands

from bot.core.jobs import Job, Lane
from bot.gateway.client import described, respond
from bot.gateway.routing import Route, Routes
from bot.problems.mulgame.answer import Answer
from bot.problems.mulgame.explanation import Explain
from bot.problems.mulgame.play import Move, Start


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
    await respond(interaction, lambda: Job(Answer(n, judge), private=private))


ROUTES: Routes = [
    Route(Explain, lambda press, explain: Job(explain, Lane.HEAVY, private=True)),
    Route(Start, lambda press, start: Job(start, private=True)),
    Route(Move, lambda press, move: Job(move, edit=True)),
]
