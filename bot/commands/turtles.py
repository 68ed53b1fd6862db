"""/turtles, its form and its explanation."""

from discord import Attachment, Interaction, app_commands

from bot.core.jobs import Given, Job, Lane, reading
from bot.core.reply import INPUT_FILE
from bot.gateway.client import described, respond
from bot.gateway.routing import Press, Routes, route, upload_of
from bot.views.turtles.answer import SubmitTurtles, answer, input_form
from bot.views.turtles.explanation import CASE, CaseMenu, Explain, GoToCase, explain


@app_commands.command(description=described("command.turtles"))
@app_commands.describe(
    file=described("option.file"), private=described("option.private")
)
async def turtles(
    interaction: Interaction, file: Attachment | None = None, private: bool = False
) -> None:
    if file:
        await respond(interaction, lambda: _answer(upload_of(file), private))
    else:
        await respond(interaction, lambda: Job(lambda to: input_form(to, private)))


def _answer(given: Given, private: bool) -> Job:
    return Job(reading(given, answer), Lane.FILES, private=private)


def _explain(press: Press, case: int, edit: bool) -> Job:
    work = reading(press.attached(INPUT_FILE), lambda to, data: explain(to, data, case))
    return Job(work, Lane.HEAVY, private=True, edit=edit)


ROUTES: Routes = [
    route(
        SubmitTurtles, lambda press, id: _answer(press.required("input"), id.private)
    ),
    route(Explain, lambda press, id: _explain(press, 1, edit=False)),
    route(GoToCase, lambda press, id: _explain(press, id.case, edit=True)),
    route(
        CaseMenu, lambda press, id: _explain(press, press.picked(CASE.read), edit=True)
    ),
]
