"""Solve, on a message's Apps menu."""

from discord import Interaction, Message, app_commands

from bot.core.jobs import Job, Lane, reading
from bot.core.reply import INPUT_FILE
from bot.features.solve import Choose, SolveAs, SolveFile, SolveText, likely_inputs
from bot.gateway.client import described, respond
from bot.gateway.routing import Press, Route, Routes, posted_in
from bot.problems import TOPICS, topic_named


@app_commands.context_menu(name=described("menu.solve"))
async def solve(interaction: Interaction, message: Message) -> None:
    await respond(interaction, lambda: _solve(message))


def _solve(message: Message) -> Job:
    content, uploads = posted_in(message)
    files = likely_inputs(content, uploads)
    if not files:
        return Job(SolveText(TOPICS, content), Lane.FILES)
    file = files[0]
    request = reading(file, lambda data: SolveFile(TOPICS, data, file.name, len(files)))
    return Job(request, Lane.FILES)


def _choose(press: Press, id: Choose) -> Job:
    topic = topic_named(id.problem)
    request = reading(press.attached(INPUT_FILE), lambda data: SolveAs(topic, data))
    return Job(request, Lane.FILES)


ROUTES: Routes = [Route(Choose, _choose)]
